import { itemAt, listInWords } from '../../../rules/lists';
import type { Faces } from '../driver/dice';
import type { Play } from '../driver/play';
import { follow, type Route } from '../driver/route';
import { playerNamesIn } from '../evidence/names';
import { WORDS } from '../evidence/words';
import { right, unsure, wrong, type Ruling } from '../ruling';
import { troubleIn } from '../trouble';
import { singledOutBy, type SingledOut } from './ending';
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
  readonly winners: readonly number[];
  /** The seats that each kind of line singles out. */
  readonly lines: SingledOut;
  readonly named: readonly number[];
}

/** The winner is whom the ending singles out, in games that differ only in who has most. */
export async function judgeWinners(table: Table): Promise<Ruling> {
  const { route, faces, layout } = table;
  const rollsARound = layout.players.count * layout.dice.count;
  const plays: Play[] = [];
  for (const places of [...SOLE_WINNERS, TIE]) {
    const play = await follow(route, { faces, face: (index) => faceFor(index, places, table) });
    const trouble = troubleIn(play, route.session.program);
    if (trouble) return trouble;
    if (play.rolls.length !== rollsARound * layout.rounds.count || !isScoredAs(play, layout)) {
      return unsure('outcome', 'The rolls or the scores depend on who is leading.', { play });
    }
    plays.push(play);
  }
  const play = itemAt(plays, 0);
  const names = playerNamesIn(play);
  if (names.length !== layout.players.count) {
    return unsure('outcome', 'The scores are right, but the grader cannot tell the players apart.', { play });
  }
  const results = singledOutBy(plays, names, rollsARound).map((singledOut, index): Result => {
    const each = itemAt(plays, index);
    return {
      play: each,
      winners: standingOf(each, layout).winnerIds,
      lines: singledOut,
      named: [...new Set([...singledOut.values()].flat())].sort(),
    };
  });
  return ruleOn(results.slice(0, SOLE_WINNERS.length), itemAt(results, SOLE_WINNERS.length), names);
}

function ruleOn(sole: readonly Result[], tie: Result, names: readonly string[]): Ruling {
  const { play } = itemAt(sole, 0);
  if (sole.every(({ named }) => named.length === 0)) {
    return unsure('outcome', 'The scores are right, but the ending singles out no winner by name.', { play });
  }
  const namesAll = ({ winners, named }: Result): boolean => winners.every((seat) => named.includes(seat));
  // As an ending with a second place has.
  const namesOthersToo = sole.every((result) => namesAll(result) && result.named.length > 1);
  const mistaken = sole.find(
    ({ lines, winners }) => ![...lines.values()].some((seats) => seats.join() === winners.join()),
  );
  if (mistaken && namesOthersToo)
    return unsure('outcome', 'The ending names the winner together with others.', { play });
  if (mistaken) return misnamed(mistaken, names);

  if (sole.every(soundsReversed)) {
    return unsure('outcome', 'The ending singles out the player with most points, but seems to say that they lost.', {
      play,
    });
  }

  const isExact = sole.every(({ named }) => named.length === 1);
  const isTieRight = namesAll(tie) && (!isExact || tie.named.length === tie.winners.length);
  if (tie.named.length > 0 && !isTieRight) return misnamed(tie, names);
  return right('Each player is scored the sum of their dice, and those with most points win.', {
    'tie-unnamed': tie.named.length === 0 && 'A tie is announced without singling out its winners.',
  });
}

/** To be singled out is not always to win. */
function soundsReversed({ lines, winners }: Result): boolean {
  const kindsFor = (isWinner: boolean): string[] =>
    [...lines].filter(([, seats]) => (seats.join() === winners.join()) === isWinner).map(([kind]) => kind);
  const [own, others] = [kindsFor(true), kindsFor(false)];
  if (own.some((kind) => WORDS.wins.test(kind))) return false;
  return own.some((kind) => WORDS.loses.test(kind)) || others.some((kind) => WORDS.wins.test(kind));
}

/** The last round is the same in all games, so that a program which looks only at that is found out. */
function faceFor(index: number, places: readonly number[], { faces, layout }: Table): number {
  const { players, dice, rounds } = layout;
  const lowest = Math.max(1, faces.lowest);
  const isLastRound = index >= (rounds.count - 1) * players.count * dice.count;
  const seat = Math.floor(index / dice.count) % players.count;
  const place = isLastRound && rounds.count > 2 ? Number(seat === 1) : (places[seat] ?? 0);
  return Math.min(faces.highest, lowest + place);
}

function misnamed({ play, winners, named }: Result, names: readonly string[]): Ruling {
  const [due, said] = [winners, named].map((seats) => listInWords(seats.map((seat) => itemAt(names, seat))));
  const [has, wins] = winners.length > 1 ? ['share', 'win'] : ['has', 'wins'];
  const message = `${due} ${has} the highest score, but the ending singles out ${said || 'nobody'}.`;
  return wrong('outcome', message, { play, method: 'getWinners', expected: `${due} ${wins}.` });
}
