// What a worker thread runs. Arrays that a task fills are in shared memory.
import { range } from '../../rules/lists';
import { evaluate } from '../../strategy/pig/evaluation';
import { playHeat, type Heat } from '../../strategy/pig/heats';
import { TABLE_BYTES } from '../../strategy/pig/holdTable';
import { solvePig, type PigSolution } from '../../strategy/pig/solver';
import { holdTableOf } from '../../strategy/pig/strategies';
import type { Evaluation, Strategy } from '../../contract/pigAnalysis';

export function solve(_input: null): PigSolution {
  return solvePig();
}

export function evaluatePair(input: { solution: PigSolution; strategy: Strategy; opponent: Strategy }): Evaluation {
  return evaluate(input.solution, input.strategy, input.opponent);
}

export function fillTables(input: { strategies: Strategy[]; solution?: PigSolution; tables: Uint8Array }): void {
  input.strategies.forEach((strategy, index) => {
    input.tables.set(holdTableOf(strategy, input.solution), index * TABLE_BYTES);
  });
}

export function fillMatrix({ tables, heat, matrix }: { tables: Uint8Array; heat: Heat; matrix: Float64Array }): number {
  const tableOf = (entry: number): Uint8Array => tables.subarray(entry * TABLE_BYTES, (entry + 1) * TABLE_BYTES);
  return playHeat(range(tables.length / TABLE_BYTES).map(tableOf), heat, matrix);
}
