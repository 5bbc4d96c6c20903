import { say, type Message } from '../../../messages/message';
import { itemAt, range } from '../../../rules/lists';
import { groupBy } from '../../../support/groupBy';
import type { Stretch } from '../driver/play';
import { linesOf, mentions, templateOf, WORDS } from '../evidence/words';
import { unclear, wrong, type GameVerdict } from './gameVerdict';
import { nameAt, type Match } from './match';

/** A kind of line, and the seats that it names more often than the others. */
type SingledOut = { readonly kind: string; readonly seats: readonly number[] };

/** `named` are the seats that any of the `lines` singles out. */
type Ending = Match & { readonly lines: readonly SingledOut[]; readonly named: readonly number[] };

/** The winner is whom the ending singles out, in any language. `method` is where a fault is likely to be. */
export function faultInWinners(matches: Match[], showsScores: boolean, method?: string): GameVerdict | undefined {
  const first = itemAt(matches, 0);
  const doubt = (reason: Message): GameVerdict => unclear('outcome', reason, { play: first.play });
  if (first.names.length < 2) return doubt(say('winner.playersAlike'));
  const endings = endingsOf(matches);
  const sole = endings.filter(({ winners }) => winners.length === 1);
  if (sole.every(({ named }) => named.length === 0)) {
    const texts = matches.map(({ play }) => play.afterLastRoll.text);
    // The standings alone will do, but a winner who is announced in some other way may be the wrong one.
    if (showsScores && !texts.some((text) => WORDS.wins.test(text))) return undefined;
    if (showsScores || new Set(texts).size > 1) return doubt(say('winner.notSingledOut'));
    return faultInEnding(first, say('winner.neverTold'));
  }

  const namesAll = ({ winners, named }: Ending): boolean => winners.every((seat) => named.includes(seat));
  const mistaken = sole.find(({ lines, winners }) => !lines.some(({ seats }) => seats.join() === winners.join()));
  // An ending with a second place always names others too.
  const hasPlaces = sole.every((each) => namesAll(each) && each.named.length > 1);
  if (mistaken) return hasPlaces ? doubt(say('winner.amongOthers')) : misnamed(mistaken, mistaken.named, method);
  if (sole.every(soundsReversed)) return doubt(say('winner.soundsReversed'));

  const isExact = sole.every(({ named }) => named.length === 1);
  const isRight = (tie: Ending): boolean => namesAll(tie) && (!isExact || tie.named.length === tie.winners.length);
  const tie = endings.find((each) => each.winners.length > 1 && each.named.length > 0 && !isRight(each));
  return tie && misnamed(tie, tie.named, method);
}

/** For a game that need not name its winner: only a line that comes at the end alone and speaks of winning counts. */
export function otherWinnerInWords(match: Match): GameVerdict | undefined {
  const { names, winners } = match;
  const claims = lastWordsOf(match).filter((line) => WORDS.wins.test(line));
  const named = range(names.length).filter((seat) => claims.some((line) => mentions(line, itemAt(names, seat)) > 0));
  return named.length === 0 || winners.every((seat) => named.includes(seat)) ? undefined : misnamed(match, named);
}

/** The lines that come only at the end. */
export function lastWordsOf({ play }: Match): string[] {
  const earlier = new Set(linesOf(play.until(play.rolls.at(-1)).text).map(templateOf));
  return linesOf(play.afterLastRoll.text).filter((line) => !earlier.has(templateOf(line)));
}

/**
 * Lines that name everybody alike, as a scoreboard does, cancel out. Lines that single somebody out after each round
 * count only in a game that says nothing more at its end.
 */
export function endingsOf(matches: readonly Match[]): Ending[] {
  const routine = matches.flatMap((match) => singledOutIn(match.play.until(match.checkpoints.at(-1)?.from), match));
  const has = (lines: SingledOut[], { kind }: SingledOut): boolean => lines.some((line) => line.kind === kind);
  const onlyAtTheEnd = matches.map((match) => {
    const kinds = linesOf(match.play.afterLastRoll.text).map((line) => kindOf(line, match));
    return singledOutIn(match.play, match).filter((line) => kinds.includes(line.kind) && !has(routine, line));
  });
  return matches.map((match, index) => {
    const overall = singledOutIn(match.play, match);
    const last = singledOutIn(match.play.afterLastRoll, match).filter((line) => has(overall, line));
    const lines = onlyAtTheEnd.flat().length > 0 ? itemAt(onlyAtTheEnd, index) : last;
    return { ...match, lines, named: [...new Set(lines.flatMap(({ seats }) => seats))].sort() };
  });
}

function singledOutIn({ text }: Stretch, match: Match): SingledOut[] {
  return [...groupBy(linesOf(text), (line) => kindOf(line, match))].flatMap(([kind, lines]) => {
    const counts = match.names.map((name) => mentions(lines.join('\n'), name));
    const seats = counts.flatMap((count, seat) => (count > Math.min(...counts) ? seat : []));
    return seats.length > 0 ? { kind, seats } : [];
  });
}

function kindOf(line: string, { names }: Match): string {
  return templateOf(names.reduce((text, name) => text.replaceAll(name, '@'), line));
}

/** To be singled out is not always to win. */
function soundsReversed({ lines, winners }: Ending): boolean {
  const says = (words: RegExp, ofWinner: boolean): boolean =>
    lines.some(({ kind, seats }) => (seats.join() === winners.join()) === ofWinner && words.test(kind));
  return !says(WORDS.wins, true) && (says(WORDS.loses, true) || says(WORDS.wins, false));
}

function misnamed(match: Match, named: readonly number[], method?: string): GameVerdict {
  const [due = [], said = []] = [match.winners, named].map((seats) => seats.map((seat) => nameAt(match.names, seat)));
  const count = due.length;
  const message = said.length > 0 ? say('winner.other', { due, count, said }) : say('winner.nobody', { due, count });
  return faultInEnding(match, message, method);
}

export function faultInEnding(match: Match, message: Message, method?: string): GameVerdict {
  const names = match.winners.map((seat) => nameAt(match.labels ?? match.names, seat));
  const expected = say('expected.winners', { names, count: names.length });
  return wrong('outcome', message, { play: match.play, suspects: method ? [{ method }] : [], expected });
}
