import { say, type Message } from '../../../messages/message';
import { itemAt, range } from '../../../rules/lists';
import { stepsAfter, type Step } from '../driver/play';
import { linesOf, mentions, templateOf, textOf } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import { unclear, wrong, type GameVerdict } from './gameVerdict';
import { nameAt, type Match } from './match';

/** For each kind of line, the seats that it names more often than the others. */
type SingledOut = ReadonlyMap<string, readonly number[]>;

interface Ending extends Match {
  readonly lines: SingledOut;
  /** The seats that any line singles out. */
  readonly named: readonly number[];
}

/** The winner is whom the ending singles out, in any language. `method` is where a fault is likely to be. */
export function faultInWinners(
  matches: readonly Match[],
  showsScores: boolean,
  method?: string,
): GameVerdict | undefined {
  const { play, names } = itemAt(matches, 0);
  const doubt = (reason: Message): GameVerdict => unclear('outcome', reason, { play });
  if (names.length < 2) return doubt(say('winner.playersAlike'));
  const endings = endingsOf(matches);
  const sole = endings.filter(({ winners }) => winners.length === 1);
  if (sole.every(({ named }) => named.length === 0)) {
    const texts = new Set(matches.map((match) => textOf(afterLastRoll(match))));
    // The standings alone will do, but a winner who is announced in some other way may be the wrong one.
    if (showsScores && ![...texts].some((text) => WORDS.wins.test(text))) return undefined;
    if (showsScores || texts.size > 1) return doubt(say('winner.notSingledOut'));
    return wrong('outcome', say('winner.neverTold'), { play, expected: expectedOf(itemAt(matches, 0)) });
  }

  const namesAll = ({ winners, named }: Ending): boolean => winners.every((seat) => named.includes(seat));
  const mistaken = sole.find(({ lines, winners }) => ![...lines.values()].some((seats) => isSame(seats, winners)));
  // An ending with a second place always names others too.
  if (mistaken && sole.every((each) => namesAll(each) && each.named.length > 1))
    return doubt(say('winner.amongOthers'));
  if (mistaken) return misnamed(mistaken, mistaken.named, method);
  if (sole.every(soundsReversed)) return doubt(say('winner.soundsReversed'));

  const isExact = sole.every(({ named }) => named.length === 1);
  const isRight = (tie: Ending): boolean => namesAll(tie) && (!isExact || tie.named.length === tie.winners.length);
  const tie = endings.find((each) => each.winners.length > 1 && each.named.length > 0 && !isRight(each));
  return tie && misnamed(tie, tie.named, method);
}

/** The endings that single out nobody. */
export function unnamedAmong(matches: readonly Match[]): Match[] {
  return endingsOf(matches).filter(({ named }) => named.length === 0);
}

/** For a game that need not name its winner: only a line that comes at the end alone and speaks of winning counts. */
export function otherWinnerInWords(match: Match): GameVerdict | undefined {
  const { names, winners } = match;
  const claims = lastWordsOf(match).filter((line) => WORDS.wins.test(line));
  const named = range(names.length).filter((seat) => claims.some((line) => mentions(line, itemAt(names, seat)) > 0));
  return named.length === 0 || winners.every((seat) => named.includes(seat)) ? undefined : misnamed(match, named);
}

/** The lines that come only at the end. */
export function lastWordsOf(match: Match): string[] {
  const { play } = match;
  const earlier = new Set(linesOf(stepsAfter(play, undefined, play.rolls.at(-1))).map(templateOf));
  return linesOf(afterLastRoll(match)).filter((line) => !earlier.has(templateOf(line)));
}

/**
 * Lines that name everybody alike, as a scoreboard does, cancel out. Lines that single somebody out after each round
 * count only in a game that says nothing more at its end.
 */
function endingsOf(matches: readonly Match[]): Ending[] {
  const routine = matches.flatMap(({ play, names, checkpoints }) => [
    ...singledOutIn(stepsAfter(play, undefined, checkpoints.at(-1)?.from), names).keys(),
  ]);
  const ending = (match: Match, lines: [string, readonly number[]][]): Ending => ({
    ...match,
    lines: new Map(lines),
    named: [...new Set(lines.flatMap(([, seats]) => seats))].sort(),
  });
  const atTheEnd = matches.map((match) => {
    const kinds = linesOf(afterLastRoll(match)).map((line) => kindOf(line, match.names));
    const lines = [...singledOutIn(match.play.steps, match.names)];
    return ending(
      match,
      lines.filter(([kind]) => kinds.includes(kind) && !routine.includes(kind)),
    );
  });
  if (atTheEnd.some(({ named }) => named.length > 0)) return atTheEnd;
  return matches.map((match) => {
    const overall = singledOutIn(match.play.steps, match.names);
    return ending(
      match,
      [...singledOutIn(afterLastRoll(match), match.names)].filter(([kind]) => overall.has(kind)),
    );
  });
}

function singledOutIn(steps: readonly Step[], names: readonly string[]): SingledOut {
  const counts = new Map<string, number[]>();
  for (const line of linesOf(steps)) {
    const kind = kindOf(line, names);
    const more = names.map((name, seat) => (counts.get(kind)?.[seat] ?? 0) + mentions(line, name));
    counts.set(kind, more);
  }
  const aboveLeast = (each: number[]): number[] =>
    each.flatMap((count, seat) => (count > Math.min(...each) ? seat : []));
  return new Map(
    [...counts].map(([kind, each]) => [kind, aboveLeast(each)] as const).filter(([, seats]) => seats.length > 0),
  );
}

/** To be singled out is not always to win. */
function soundsReversed({ lines, winners }: Ending): boolean {
  const says = (words: RegExp, ofWinner: boolean): boolean =>
    [...lines].some(([kind, seats]) => isSame(seats, winners) === ofWinner && words.test(kind));
  return !says(WORDS.wins, true) && (says(WORDS.loses, true) || says(WORDS.wins, false));
}

function misnamed(match: Match, named: readonly number[], method?: string): GameVerdict {
  const [due = [], said = []] = [match.winners, named].map((seats) => seats.map((seat) => nameAt(match.names, seat)));
  const count = due.length;
  const message = said.length > 0 ? say('winner.other', { due, count, said }) : say('winner.nobody', { due, count });
  const suspects = method === undefined ? [] : [{ method }];
  return wrong('outcome', message, { play: match.play, suspects, expected: expectedOf(match) });
}

function expectedOf({ winners, names }: Match): Message {
  return say('expected.winners', { names: winners.map((seat) => nameAt(names, seat)), count: winners.length });
}

function afterLastRoll({ play }: Match): Step[] {
  return stepsAfter(play, play.rolls.at(-1));
}

function kindOf(line: string, names: readonly string[]): string {
  return templateOf(names.reduce((text, name) => text.replaceAll(name, '@'), line));
}

function isSame(one: readonly number[], other: readonly number[]): boolean {
  return one.join() === other.join();
}
