import { listInWords } from '../../../rules/lists';
import { sameItems } from '../../../traces/replay/claims';
import type { Experiment } from './classCheck';
import { failed, passed, type Finding } from './diceNotes';
import { judgeHelper, type HelperSeen } from './helperMethods';

const NAMES = ['Alva', 'Bartek', 'Cecilia', 'Dawid', 'Ebba'];

/** The winner in each place, ties of every kind, and scores above 127, where == fails on an Integer. */
const TABLES = [
  [9, 3, 5],
  [3, 9, 5],
  [3, 5, 9],
  [7, 7, 2],
  [2, 7, 7],
  [7, 2, 7],
  [4, 4, 4],
  [2, 2, 9],
  [8, 9],
  [1, 1],
  [1, 9, 3, 9, 5],
  [300, 299, 300],
];

/** For each table, the seats of those returned, or null if no list was. */
type Answers = readonly (readonly number[] | null)[];

export const getWinnersExperiment: Experiment<HelperSeen<readonly Answers[]>> = {
  requirement: 'MultiplayerDiceGame: getWinners',
  name: 'getWinners',
  decide: (trial) => trial.run((seen) => judgeHelper('getWinners', seen, judgeWinners), { tables: TABLES }),
};

/** The scores were put in each of the player's variables in turn, the likeliest first. */
function judgeWinners(byVariable: readonly Answers[]): Finding {
  const faults = byVariable.map(faultIn);
  const [fault] = faults;
  return fault && faults.every(Boolean) ? failed(fault) : passed('All players with the highest score win.');
}

function faultIn(answers: Answers): string | undefined {
  for (const [index, scores] of TABLES.entries()) {
    const returned = answers[index];
    if (!returned) return 'getWinners must return a list of the winners, since several can tie.';
    const winners = scores.flatMap((score, seat) => (score === Math.max(...scores) ? seat : []));
    if (sameItems(returned, winners)) continue;
    const standing = scores.map((score, seat) => `${NAMES[seat]} ${score}`).join(', ');
    return `With the scores ${standing}, getWinners should return ${namesOf(winners)}, but it returns ${namesOf(returned)}.`;
  }
  return undefined;
}

function namesOf(seats: readonly number[]): string {
  return seats.length > 0 ? listInWords(seats.map((seat) => NAMES[seat] ?? 'someone who did not play')) : 'nobody';
}
