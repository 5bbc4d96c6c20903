import { say, type Message, type Value } from '../../../messages/message';
import { sameItems } from '../../../traces/replay/claims';
import { fail, pass } from '../../engine/verdict';
import { classCheck, once, type ClassVerdict } from './classCheck';
import { judgeHelper, MULTIPLAYER_CLASS, type HelperSeen } from './helperMethods';
import { DIE_AND_PLAYER_CHECKS } from './playerDiceChecks';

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

const decide = once((seen: HelperSeen<Answers[]>) => judgeHelper('getWinners', seen, judgeWinners), { tables: TABLES });

export const getWinnersCheck = classCheck(MULTIPLAYER_CLASS, 'getWinners', DIE_AND_PLAYER_CHECKS, decide);

/** The scores were put in each of the player's variables in turn, the likeliest first. */
function judgeWinners(byVariable: readonly Answers[]): ClassVerdict {
  const faults = byVariable.map(faultIn);
  return faults[0] && faults.every(Boolean) ? fail(faults[0]) : pass(say('getWinners.right'));
}

function faultIn(answers: Answers): Message | undefined {
  for (const [index, table] of TABLES.entries()) {
    const returned = answers[index];
    if (!returned) return say('getWinners.noList');
    const winners = table.flatMap((score, seat) => (score === Math.max(...table) ? seat : []));
    if (sameItems(returned, winners)) continue;
    const scores = table.map((score, seat) => `${NAMES[seat]} ${score}`).join(', ');
    return say('getWinners.others', { scores, expected: namesOf(winners), actual: namesOf(returned) });
  }
  return undefined;
}

function namesOf(seats: readonly number[]): Value {
  return seats.length > 0 ? seats.map((seat) => NAMES[seat] ?? say('getWinners.stranger')) : say('getWinners.nobody');
}
