import { setImmediate } from 'node:timers/promises';
import type { InputProblem } from '../../strategy/pig/types';
import { entryListProblem, strategyProblem } from '../../strategy/pig/validation';

const ENTRIES_PER_SLICE = 16;

/** The first fault of each malformed entry; none means that `entries` is a valid list. Other requests run meanwhile. */
export async function entryProblems(entries: unknown): Promise<InputProblem[]> {
  const listProblem = entryListProblem(entries);
  if (listProblem) return [listProblem];

  const problems: InputProblem[] = [];
  for (const [index, entry] of (entries as unknown[]).entries()) {
    if (index % ENTRIES_PER_SLICE === 0) await setImmediate();
    const problem = strategyProblem(entry, `entries[${index}]`);
    if (problem) problems.push(problem);
  }
  return problems;
}
