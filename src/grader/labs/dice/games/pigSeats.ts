// Which of Pig's players is a computer.
import { say } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { questionsAmong, stepsAfter } from '../../../console/driver/play';
import { wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { kindOf, isLike, playMoves, type Controls, type Move, type PigPlay, type PigSetup } from './pigDriver';

/** With more turns in a row than this that ask nothing, it is one computer that does not stop at a 1. */
const MOST_COMPUTERS = 7;

/** The first player holds, and 1s pass the turn on to `seat`, who rolls twice. */
export function testMovesFor(seat: number): Move[] {
  return [3, 4, 5, 'hold', ...range(seat - 1).map(() => 1), 2, 2];
}

/** Whether the last player of such a test, having rolled once, was given no choice. */
export async function showsComputer(setup: PigSetup, controls: Controls, test: PigPlay): Promise<boolean> {
  const { play, made, moves, surprise } = test;
  const at = moves.length - 2;
  const [first, hold, own] = [made[0], made[moves.indexOf('hold')], made[at]];
  if (!own) return false;
  if (surprise === 'unasked roll') return true;
  const next = questionsAmong(stepsAfter(play, own))[0];
  if (!next || hold?.type !== 'question') return false;
  // A computer that holds at once is followed by the question that opens the player's turn, and had none itself.
  const opener = questionsAmong(stepsAfter(play, undefined, first)).at(-1);
  const wasAsked = questionsAmong(stepsAfter(play, made[at - 1], own)).some((question) => isLike(question, next));
  if (next.site === opener?.site && !wasAsked) return true;
  if (isLike(hold, next)) return false;
  // Another question may only be a pause in the computer's turn.
  const held = await playMoves(setup, controls, moves.toSpliced(-1, 0, 'hold'));
  return kindOf(held, controls.hold, held.made[at]) === kindOf(test, controls.roll, own);
}

/** The seat of a single computer, which may or may not have been counted among the players, and how many they are. */
export async function seatingOf(
  setup: PigSetup,
  controls: Controls,
): Promise<{ players: number; computer: number } | GameVerdict | undefined> {
  const tests: PigPlay[] = [];
  const nextSeat = async (after: number, within: number, isComputer: boolean): Promise<number | undefined> => {
    for (let seat = after + 1; seat <= after + within; seat++) {
      const test = (tests[seat] ??= await playMoves(setup, controls, testMovesFor(seat)));
      if ((await showsComputer(setup, controls, test)) === isComputer) return seat;
    }
    return undefined;
  };
  const computer = await nextSeat(0, setup.players, true);
  if (computer === undefined) return undefined;
  const player = await nextSeat(computer, MOST_COMPUTERS, false);
  if (player === undefined) return rollsAfterOne(itemAt(tests, computer + 1));
  const again = player === computer + 1 ? await nextSeat(player, setup.players, true) : undefined;
  const players = (again ?? 0) - computer;
  return players >= setup.players && players > computer ? { players, computer } : undefined;
}

export function rollsAfterOne({ play }: PigPlay): GameVerdict {
  return wrong('rules', say('pig.rollsAfterOne'), {
    play,
    at: play.rolls.findLast(({ face }) => face === 1)?.site,
    expected: say('expected.turnPasses'),
  });
}
