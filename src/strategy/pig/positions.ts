/** The goal that strategies play to. A lower goal is the same game from higher starting scores. */
export const GOAL = 100;

/** Every own score, opponent's score and pot at which holding does not yet win. */
export const POSITION_COUNT = (GOAL * GOAL * (GOAL + 1)) / 2;

/** The chance of each face of the die. */
export const FACE_CHANCE = 1 / 6;

/** The least and the most that one roll adds to the pot. */
export const LOWEST_GAIN = 2;
export const HIGHEST_GAIN = 6;

/** The index of the empty pot at these scores, in the order of a strategy's `table`. The larger pots follow it. */
export function turnStart(score: number, opponentScore: number): number {
  return (GOAL / 2) * score * (2 * GOAL + 1 - score) + opponentScore * (GOAL - score);
}
