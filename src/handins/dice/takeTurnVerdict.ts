import { itemAt, range } from '../../rules/lists';
import type { Experiment, Trial } from './experiment';
import { allRolled, facesInWords, firstMismatch, historiesOf, NO_DICE, sumOf, type Faces } from './faces';
import { failed, passed, type Finding } from './finding';
import { judgeHelper, type HelperSeen } from './helperVerdict';

const ROUNDS = 20;

/** The number of dice, and of their sides, that a game's settings get. */
const SETTING = 3;

/** Enough for three dice of three sides to show their rarest sums, but for once in 10^9. */
const ROUNDS_FOR_EVERY_SUM = 600;

const PASSED = 'Every player gains the sum of their dice.';

/** One player's round. The scores are those in each variable that could be the score, the likeliest first. */
interface Round {
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly faces: Faces;
}

type Seats = readonly (readonly Round[])[];

export const takeTurnExperiment: Experiment<HelperSeen<Seats>> = {
  requirement: 'MultiplayerDiceGame: takeTurn',
  name: 'takeTurn',
  decide: play,
};

async function play(trial: Trial<HelperSeen<Seats>>): Promise<Finding> {
  const finding = await trial.run((seen) => judgeHelper('takeTurn', seen, judgeAgainstDice), { rounds: ROUNDS });
  if (finding.verdict === 'pass') return finding;
  const input = { rounds: ROUNDS_FOR_EVERY_SUM, withSettings: true };
  const withSettings = await trial.run((seen) => judgeHelper('takeTurn', seen, judgeSums), input);
  return withSettings.verdict === 'pass' ? withSettings : finding;
}

function judgeAgainstDice(seats: Seats): Finding {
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
function judgeSums(seats: Seats): Finding {
  const possible = range(SETTING * SETTING + 1).slice(SETTING);
  const fits = (rounds: readonly Round[], variable: number): boolean => {
    const gains = gainsOf(rounds, variable);
    const ignoresItsDice = historiesOf(rounds).some(
      (dice) => dice.diceCount === SETTING && firstMismatch(dice, gains) >= 0,
    );
    return !ignoresItsDice && new Set(gains).size === possible.length && possible.every((sum) => gains.includes(sum));
  };
  const fitting = variablesOf(seats).some((variable) => seats.every((rounds) => fits(rounds, variable)));
  return fitting ? passed(PASSED) : failed('The sums are not those of the dice.');
}

function variablesOf(seats: Seats): number[] {
  return range(seats[0]?.[0]?.before.length ?? 0);
}

function gainsOf(rounds: readonly Round[], variable: number): number[] {
  return rounds.map(({ before, after }) => itemAt(after, variable) - itemAt(before, variable));
}
