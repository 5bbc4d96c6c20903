// Which of Pig's players is a computer.
import { say } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { isLike } from '../../../console/driver/play';
import { wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { playMoves, reactionOf, type Move, type PigPlay, type PigSetup } from './pigDriver';

/** With more turns in a row than this that ask nothing, it is one computer that does not stop at a 1. */
const MOST_COMPUTERS = 7;

/** The first player holds, and 1s pass the turn on to `seat`, who rolls twice. */
export function testMovesFor(seat: number): Move[] {
  return [3, 4, 5, 'hold', ...range(seat - 1).map(() => 1), 2, 2];
}

/** Whether the last player of such a test, having rolled once, was given no choice. */
export async function showsComputer(test: PigPlay): Promise<boolean> {
  const { setup, play, made, moves, surprise } = test;
  const at = moves.length - 2;
  const [first, hold, own] = [made[0], made[moves.indexOf('hold')], made[at]];
  if (!own) return false;
  if (surprise === 'unasked roll') return true;
  const next = play.after(own).questions[0];
  if (!next || hold?.type !== 'question') return false;
  // A computer that holds at once is followed by the question that opens the player's turn, and had none itself.
  const opener = play.until(first).questions.at(-1);
  const wasAsked = play.after(made[at - 1], own).questions.some((question) => isLike(question, next));
  if (next.site === opener?.site && !wasAsked) return true;
  if (isLike(hold, next)) return false;
  // Another question may only be a pause in the computer's turn.
  const held = await playMoves(setup, moves.toSpliced(-1, 0, 'hold'));
  return reactionOf(held, setup.hold, at) === reactionOf(test, setup.roll, at);
}

/** The setup with the seat of a single computer, which may or may not have been counted among the players. */
export async function withComputer(setup: PigSetup): Promise<PigSetup | GameVerdict | undefined> {
  const tests: PigPlay[] = [];
  const nextSeat = async (after: number, within: number, isComputer: boolean): Promise<number | undefined> => {
    for (let seat = after + 1; seat <= after + within; seat++) {
      const test = (tests[seat] ??= await playMoves(setup, testMovesFor(seat)));
      if ((await showsComputer(test)) === isComputer) return seat;
    }
    return undefined;
  };
  const computer = await nextSeat(0, setup.players, true);
  if (computer === undefined) return undefined;
  const player = await nextSeat(computer, MOST_COMPUTERS, false);
  if (player === undefined) return rollsAfterOne(itemAt(tests, computer + 1));
  const again = player === computer + 1 ? await nextSeat(player, setup.players, true) : undefined;
  const players = (again ?? 0) - computer;
  return players >= setup.players && players > computer ? { ...setup, players, computer } : undefined;
}

export function rollsAfterOne({ play }: PigPlay): GameVerdict {
  const at = play.rolls.findLast(({ face }) => face === 1)?.site;
  return wrong('rules', say('pig.rollsAfterOne'), { play, at, expected: say('expected.turnPasses') });
}
