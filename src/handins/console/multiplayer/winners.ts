import { itemAt, listInWords, range } from '../../../rules/lists';
import type { Faces } from '../driver/dice';
import { stepsAfter, type Play } from '../driver/play';
import { follow, type Route } from '../driver/route';
import { playerNamesIn } from '../evidence/names';
import { linesOf, mentions, templateOf } from '../evidence/screen';
import { right, unsure, wrong, type Ruling } from '../ruling';
import { troubleIn } from '../trouble';
import type { Layout } from './layouts';
import { isScoredAs, standingOf } from './scores';

export interface Table {
  readonly route: Route;
  readonly faces: Faces;
  readonly layout: Layout;
}

/** The first three players' places, 2 being the best. Whoever leads along the way does not always win. */
const SOLE_WINNERS = [
  [1, 2, 0],
  [2, 0, 1],
  [0, 1, 2],
];
const TIE = [2, 0, 2];

interface Result {
  readonly play: Play;
  readonly names: readonly string[];
  readonly winners: readonly number[];
  /** For each kind of line, the seats that it names more often than others. */
  readonly singledOut: ReadonlyMap<string, readonly number[]>;
}

/** The winner is whom the ending singles out, in games that differ only in who has most. */
export async function judgeWinners(table: Table): Promise<Ruling> {
  const results: Result[] = [];
  for (const places of [...SOLE_WINNERS, TIE]) {
    const play = await follow(table.route, { faces: table.faces, face: (index) => faceFor(index, places, table) });
    const result = troubleIn(play, table.route.session.program) ?? resultOf(play, table.layout);
    if ('verdict' in result) return result;
    results.push(result);
  }
  const tie = itemAt(results, SOLE_WINNERS.length);
  const sole = results.filter((result) => result !== tie);
  if (sole.every(({ singledOut }) => singledOut.size === 0)) {
    return unsure('outcome', 'The scores are right, but the ending singles out no winner by name.', {
      play: itemAt(sole, 0).play,
    });
  }
  const mistaken = sole.find(
    ({ singledOut, winners }) => ![...singledOut.values()].some((seats) => seats.join() === winners.join()),
  );
  if (mistaken) return misnamed(mistaken, sole);

  const named = namedIn(tie);
  const namesLosers = sole.some((result) => namedIn(result).length > 1);
  if (
    named.length > 0 &&
    (namesLosers ? !tie.winners.every((seat) => named.includes(seat)) : named.join() !== tie.winners.join())
  ) {
    return misnamed(tie, sole);
  }
  const message = 'Each player is scored the sum of their dice, and those with most points win.';
  return right(message, {
    'tie-unnamed': named.length === 0 && 'A tie is announced without singling out its winners.',
  });
}

/** The last round is the same in all games, so that its own lines single out the same player. */
function faceFor(index: number, places: readonly number[], { faces, layout }: Table): number {
  const { players, dice, rounds } = layout;
  const seat = Math.floor(index / dice.count) % players.count;
  const isLastRound = index >= (rounds.count - 1) * players.count * dice.count;
  const lowest = Math.max(1, faces.lowest);
  if (isLastRound && rounds.count > 1) return lowest + Number(seat === 1 && index % dice.count === 0 && dice.count > 1);
  return Math.min(faces.highest, lowest + (places[seat] ?? 0));
}

function resultOf(play: Play, layout: Layout): Result | Ruling {
  const { players, dice, rounds } = layout;
  const names = playerNamesIn(play);
  if (play.rolls.length !== players.count * dice.count * rounds.count || !isScoredAs(play, layout)) {
    return unsure('outcome', 'The rolls or the scores depend on who is leading.', { play });
  }
  if (names.length !== players.count)
    return unsure('outcome', 'The scores are right, but the grader cannot tell the players apart.', { play });

  const beforeLastRound = stepsAfter(play, undefined, play.rolls.at(-players.count * dice.count));
  const routine = singledOutIn(linesOf(beforeLastRound), names);
  const ending = new Set(linesOf(stepsAfter(play, play.rolls.at(-1))).map((line) => kindOf(line, names)));
  const all = [...singledOutIn(linesOf(play.steps), names)].filter(([kind]) => ending.has(kind));
  const atTheEnd = all.filter(([kind]) => !routine.has(kind));
  // A game may name its leaders after each round, and leave it at that.
  const leaders = [...singledOutIn(linesOf(stepsAfter(play, play.rolls.at(-1))), names)].filter(
    ([kind]) => routine.has(kind) && all.some(([other]) => other === kind),
  );
  return {
    play,
    names,
    winners: standingOf(play, layout).winnerIds,
    singledOut: new Map(atTheEnd.length > 0 ? atTheEnd : leaders),
  };
}

function singledOutIn(lines: readonly string[], names: readonly string[]): Map<string, number[]> {
  const counts = new Map<string, number[]>();
  for (const line of lines) {
    const kind = kindOf(line, names);
    counts.set(
      kind,
      names.map((name, seat) => (counts.get(kind)?.[seat] ?? 0) + mentions(line, name)),
    );
  }
  const uneven = [...counts].map(([kind, each]): [string, number[]] => [
    kind,
    range(each.length).filter((seat) => itemAt(each, seat) > Math.min(...each)),
  ]);
  return new Map(uneven.filter(([, seats]) => seats.length > 0));
}

function kindOf(line: string, names: readonly string[]): string {
  return templateOf(names.reduce((text, name) => text.replaceAll(name, '@'), line));
}

function namedIn({ singledOut }: Result): number[] {
  return [...new Set([...singledOut.values()].flat())].sort();
}

function misnamed(result: Result, all: readonly Result[]): Ruling {
  const { play, names, winners } = result;
  const [due, named] = [winners, namedIn(result)].map((seats) => listInWords(seats.map((seat) => itemAt(names, seat))));
  const has = winners.length > 1 ? 'share the highest score' : 'has the highest score';
  const namesWinnerAndOthers = all.every(
    (each) => namedIn(each).length > 1 && each.winners.every((seat) => namedIn(each).includes(seat)),
  );
  if (namesWinnerAndOthers) return unsure('outcome', 'The ending names the winner together with others.', { play });
  return wrong('outcome', `${due} ${has}, but the ending singles out ${named || 'nobody'}.`, {
    play,
    method: 'getWinners',
    expected: `${due} ${winners.length > 1 ? 'win' : 'wins'}.`,
  });
}
