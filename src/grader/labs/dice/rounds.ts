import { say, type Message } from '../../../messages/message';
import { itemAt, range } from '../../../rules/lists';
import { clipped } from '../../../support/words';
import { fail, pass } from '../../engine/verdict';
import type { ClassVerdict } from './classCheck';
import { allRolled, anyRolled, facesInWords, firstMismatch, NO_DICE, sumOf, type DiceHistory } from './faces';

/** The number of dice, and of their sides, that a game's settings get. */
export const SETTING = 3;
const USUAL_SIDES = 6;

/** One player's rounds. */
interface Seat {
  /** At the start and after each round: those in each variable that could be the score, the likeliest first. */
  readonly scores: readonly (readonly number[])[];
  readonly dice: readonly DiceHistory[];
}

export type Seats = readonly Seat[];

export function rollsAnyDie(seats: Seats): boolean {
  return seats.some(({ dice }) => dice.some(anyRolled));
}

export function scoresAnything(seats: Seats): boolean {
  return seats.some((seat) => gainsOf(seat, 0).some((gain) => gain !== 0));
}

export function judgeAgainstDice(seats: Seats): ClassVerdict {
  const faults = variablesOf(seats).map((variable) =>
    seats.map((seat, index) => faultOf(seat, variable, { seat: index + 1, seats: seats.length })).find(Boolean),
  );
  const [fault] = faults;
  return fault && faults.every(Boolean)
    ? { ...fail(fault), learned: { statement: /(set|increase|add)\w*(score|point)/i } }
    : pass(say('takeTurn.right'));
}

function faultOf(seat: Seat, variable: number, who: { seat: number; seats: number }): Message | undefined {
  const gains = gainsOf(seat, variable);
  if (seat.dice.some((dice) => allRolled(dice) && firstMismatch(dice, gains) < 0)) return undefined;
  const [dice = NO_DICE] = seat.dice;
  if (!allRolled(dice)) {
    return say('takeTurn.rollsSomeDice', { ...who, rolled: dice.rolledCount, count: dice.diceCount });
  }
  const round = firstMismatch(dice, gains);
  const before = itemAt(itemAt(seat.scores, round), variable);
  const faces = dice.rolls[round];
  const scores = { before, expected: before + sumOf(faces), actual: before + itemAt(gains, round) };
  return say('takeTurn.otherScore', { ...who, ...scores, round: round + 1, faces: facesInWords(faces) });
}

/** For a game that keeps the number of dice as a setting, and perhaps rolls one die that many times. */
export function judgeSums(seats: Seats): ClassVerdict {
  const fits = (seat: Seat, variable: number): boolean => {
    const gains = gainsOf(seat, variable);
    const ignoresItsDice = seat.dice.some((dice) => dice.diceCount === SETTING && firstMismatch(dice, gains) >= 0);
    return !ignoresItsDice && [SETTING, USUAL_SIDES].some((sides) => areSumsOfDice(gains, sides));
  };
  const fitting = variablesOf(seats).some((variable) => seats.every((seat) => fits(seat, variable)));
  if (fitting) return pass(say('takeTurn.right'));
  const gains = [...new Set(seats.flatMap((seat) => gainsOf(seat, 0)))].sort((a, b) => a - b);
  return fail(say('takeTurn.otherSums', { setting: SETTING, gains: clipped(gains.join(', '), 80) }));
}

/** One roll times the number of dice would have only as many different sums as the die has sides. */
function areSumsOfDice(gains: readonly number[], sides: number): boolean {
  return gains.every((sum) => sum >= SETTING && sum <= SETTING * sides) && new Set(gains).size > 2 * sides;
}

function variablesOf(seats: Seats): number[] {
  return range(seats[0]?.scores[0]?.length ?? 0);
}

function gainsOf({ scores }: Seat, variable: number): number[] {
  return scores.slice(1).map((after, round) => itemAt(after, variable) - itemAt(itemAt(scores, round), variable));
}
