import { DEFAULTS } from '../../../rules/defaults';
import { range } from '../../../rules/lists';
import type { Move } from './moves';

/** A turn of the player who will win, and one that all the others take. */
type Lap = readonly [winner: readonly Move[], others: readonly Move[]];

/**
 * The winner stops one point short of the goal and then passes it. A point too many ends the game early, and a point
 * too few late, so each 1 and each pot on the way is tested by when the game ends.
 */
export function pastTheGoal(players: number, winner: number, highest: number): Move[] {
  return movesOf(players, winner, [
    [
      [4, 5, 'hold'],
      [3, 1],
    ],
    [
      [5, 1],
      [2, 5, 'hold'],
    ],
    [turnOf(36, highest), [2, 1]],
    [turnOf(DEFAULTS.goal - 46, highest), [1]],
    [
      [2, 'hold'],
      [3, 1],
    ],
  ]);
}

/** The winner gets exactly the goal. */
export function onTheGoal(players: number, winner: number, highest: number): Move[] {
  return movesOf(players, winner, [
    [
      [5, 3, 'hold'],
      [3, 'hold'],
    ],
    [[1], [4, 1]],
    [turnOf(DEFAULTS.goal - 8, highest), [2, 'hold']],
  ]);
}

function movesOf(players: number, winner: number, laps: readonly Lap[]): Move[] {
  const turns = laps.flatMap(([own, others]) => range(players).map((seat) => (seat === winner ? own : others)));
  return turns.slice(0, turns.length - (players - 1 - winner)).flat();
}

/** Banks `pot` in as few rolls as there can be. */
function turnOf(pot: number, highest: number): Move[] {
  const rolls = Math.ceil(pot / highest);
  return [...range(rolls).map((index) => Math.floor((pot + index) / rolls)), 'hold'];
}
