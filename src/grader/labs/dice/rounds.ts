import { itemAt, range } from '../../../rules/lists';
import { clipped } from '../../../support/words';
import { allRolled, facesInWords, firstMismatch, historiesOf, NO_DICE, sumOf, type Faces } from './faces';
import { failed, passed, type Finding } from './diceNotes';

/** The number of dice, and of their sides, that a game's settings get. */
export const SETTING = 3;
const USUAL_SIDES = 6;

const PASSED = 'Every player gains the sum of their dice.';

/** One player's round. The scores are those in each variable that could be the score, the likeliest first. */
interface Round {
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly faces: Faces;
}

export type Seats = readonly (readonly Round[])[];

export function rollsAnyDie(seats: Seats): boolean {
  return seats.some((rounds) => historiesOf(rounds).some(({ rolledCount }) => rolledCount > 0));
}

export function scoresAnything(seats: Seats): boolean {
  return seats.some((rounds) => gainsOf(rounds, 0).some((gain) => gain !== 0));
}

export function judgeAgainstDice(seats: Seats): Finding {
  const faults = variablesOf(seats).map((variable) =>
    seats.map((rounds, seat) => faultOf(rounds, variable, `player ${seat + 1} of ${seats.length}`)).find(Boolean),
  );
  const [fault] = faults;
  return fault && faults.every(Boolean) ? failed(fault) : passed(PASSED);
}

function faultOf(rounds: readonly Round[], variable: number, who: string): string | undefined {
  const gains = gainsOf(rounds, variable);
  const histories = historiesOf(rounds);
  if (histories.some((dice) => allRolled(dice) && firstMismatch(dice, gains) < 0)) return undefined;
  const [dice = NO_DICE] = histories;
  if (!allRolled(dice)) {
    return `takeTurn must roll all the dice of every player, but it rolls ${dice.rolledCount} of the ${dice.diceCount} that ${who} has.`;
  }
  const round = firstMismatch(dice, gains);
  const before = itemAt(itemAt(rounds, round).before, variable);
  const faces = dice.rolls[round];
  return (
    `In round ${round + 1}, ${who} had ${before} points and rolled ${facesInWords(faces)}. ` +
    `The score should become ${before + sumOf(faces)}, but it is ${before + itemAt(gains, round)}.`
  );
}

/** For a game that keeps the number of dice as a setting, and perhaps rolls one die that many times. */
export function judgeSums(seats: Seats): Finding {
  const fits = (rounds: readonly Round[], variable: number): boolean => {
    const gains = gainsOf(rounds, variable);
    const ignoresItsDice = historiesOf(rounds).some(
      (dice) => dice.diceCount === SETTING && firstMismatch(dice, gains) >= 0,
    );
    return !ignoresItsDice && [SETTING, USUAL_SIDES].some((sides) => areSumsOfDice(gains, sides));
  };
  const fitting = variablesOf(seats).some((variable) => seats.every((rounds) => fits(rounds, variable)));
  if (fitting) return passed(PASSED);
  const gains = [...new Set(seats.flatMap((rounds) => gainsOf(rounds, 0)))].sort((a, b) => a - b);
  return failed(
    `With the game's settings, such as the number of dice, at ${SETTING}, a round gave a player ` +
      `${clipped(gains.join(', '), 80)} points. Each player should gain the sum of ${SETTING} dice, each rolled on its own.`,
  );
}

/** One roll times the number of dice would have only as many different sums as the die has sides. */
function areSumsOfDice(gains: readonly number[], sides: number): boolean {
  return gains.every((sum) => sum >= SETTING && sum <= SETTING * sides) && new Set(gains).size > 2 * sides;
}

function variablesOf(seats: Seats): number[] {
  return range(seats[0]?.[0]?.before.length ?? 0);
}

function gainsOf(rounds: readonly Round[], variable: number): number[] {
  return rounds.map(({ before, after }) => itemAt(after, variable) - itemAt(before, variable));
}
