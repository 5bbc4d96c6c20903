import { itemAt } from '../../rules/lists';
import { decodeTable, tabulateThresholds, type HoldTable } from './holdTable';
import { keepPaceThreshold } from './keepPace';
import { GOAL } from './positions';
import type { PigSolution } from './solver';
import type { Strategy } from '../../contract/pigAnalysis';

export function needsSolution(strategy: Strategy): boolean {
  return strategy.builtIn === 'optimal';
}

/** Brings every form of a valid strategy to the same one. */
export function holdTableOf({ builtIn, holdAt, thresholds, table }: Strategy, solution?: PigSolution): HoldTable {
  if (table !== undefined) return decodeTable(table);
  if (holdAt !== undefined) return tabulateThresholds(() => holdAt);
  if (thresholds) return tabulateThresholds((score, opponentScore) => itemAt(itemAt(thresholds, score), opponentScore));
  if (builtIn === 'keepPace') return tabulateThresholds((score, other) => keepPaceThreshold(score, other, GOAL));
  if (!solution) throw new TypeError('The optimal strategy needs the solution.');
  return solution.holdTable;
}
