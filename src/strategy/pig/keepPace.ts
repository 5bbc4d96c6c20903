/** At a goal of 100, the race to the end begins at a score of 71. */
const END_RACE_DISTANCE = 29;
const USUAL_POT = 21;
const DEFICIT_PER_EXTRA_POINT = 8;

/** The pot at which "keep pace and end race" holds: higher when behind, and only to win once anyone is near the goal. */
export function keepPaceThreshold(score: number, opponentScore: number, goal: number): number {
  if (Math.max(score, opponentScore) >= goal - END_RACE_DISTANCE) return goal - score;
  return USUAL_POT + Math.round((opponentScore - score) / DEFICIT_PER_EXTRA_POINT);
}
