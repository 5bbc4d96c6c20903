import { holdBit, type HoldTable } from './holdTable';
import { FACE_CHANCE, GOAL, HIGHEST_GAIN, LOWEST_GAIN, turnStart } from './positions';
import { optimalHolds, valueOfHolding, valueOfRolling, type PigSolution } from './solver';
import type { Mistake } from '../../contract/pigAnalysis';

/**
 * The `count` costliest decisions, given the strategy's `turnCounts` against optimal play.
 * The costs of all its mistakes add up to exactly what it wins less than half of those games.
 */
export function costliestMistakes(
  solution: PigSolution,
  table: HoldTable,
  turnCounts: Float64Array,
  count: number,
): Mistake[] {
  let costliest: Mistake[] = [];
  let leastCost = 0;
  const keepCostliest = (): void => {
    costliest = costliest.sort((a, b) => b.cost - a.cost).slice(0, count);
    leastCost = costliest[count - 1]?.cost ?? 0;
  };

  forEachDecision(table, turnCounts, (score, opponentScore, pot, holds, timesPerGame) => {
    if (holds === optimalHolds(solution, score, opponentScore, pot)) return;
    const loss = Math.abs(
      valueOfHolding(solution, score, opponentScore, pot) - valueOfRolling(solution, score, opponentScore, pot),
    );
    const cost = loss * timesPerGame;
    if (cost <= leastCost) return;
    const [action, bestAction] = holds ? (['hold', 'roll'] as const) : (['roll', 'hold'] as const);
    costliest.push({ score, opponentScore, pot, action, bestAction, loss, timesPerGame, cost });
    if (costliest.length > 2 * count) keepCostliest();
  });
  keepCostliest();
  return costliest;
}

/** Visits every position that the strategy can meet. */
function forEachDecision(
  table: HoldTable,
  turnCounts: Float64Array,
  visit: (score: number, opponentScore: number, pot: number, holds: boolean, timesPerGame: number) => void,
): void {
  const timesAtPot = new Float64Array(GOAL + HIGHEST_GAIN);
  turnCounts.forEach((turns, scores) => {
    const score = Math.floor(scores / GOAL);
    const opponentScore = scores % GOAL;
    const start = turnStart(score, opponentScore);
    timesAtPot.fill(0)[0] = turns;
    for (let pot = 0; score + pot < GOAL; pot++) {
      const times = timesAtPot[pot] as number;
      if (times === 0) continue;
      const holds = pot > 0 && holdBit(table, start + pot) === 1;
      visit(score, opponentScore, pot, holds, times);
      if (holds) continue;
      for (let gain = LOWEST_GAIN; gain <= HIGHEST_GAIN; gain++)
        (timesAtPot[pot + gain] as number) += times * FACE_CHANCE;
    }
  });
}
