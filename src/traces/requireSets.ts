import type { CheckResult } from '../contract/verdicts';
import { listScenarios, SCENARIO_SETS } from './scenarios/scenarios';
import { shown } from '../support/words';

export interface CheckOptions {
  /** The scenario set, or sets, of which each scenario must be present. */
  readonly require?: string | readonly string[];
  /** Fails a departure from a ruling, which is otherwise a note. */
  readonly strict?: boolean;
}

type Required = CheckOptions['require'];

/** The reason, if `require` names a set that does not exist. */
export function unknownSetMessage(require: Required): string | undefined {
  const unknown = [require ?? []].flat().find((set) => !SCENARIO_SETS.includes(set));
  if (unknown === undefined) return undefined;
  return `There is no scenario set ${shown(unknown)}. The sets are ${SCENARIO_SETS.join(', ')}.`;
}

export function requiredScenarioNames(require: Required): string[] {
  const sets = [require ?? []].flat();
  return listScenarios().flatMap(({ set, name }) => (sets.includes(set) ? [name] : []));
}

function severity({ verdict, note }: CheckResult): number {
  if (verdict === 'pass') return note === undefined ? 0 : 1;
  return verdict === 'invalid' ? 2 : 3;
}

/**
 * One result for each required scenario, in order, then the other traces as `extra`. Of several traces of one
 * scenario the worst counts, so that handing in many guesses gains nothing.
 */
export function countScenariosOnce<R extends CheckResult>(
  results: readonly R[],
  required: readonly string[],
): (R | CheckResult)[] {
  if (required.length === 0) return [...results];
  const worst = new Map<string | undefined, R | undefined>(required.map((name) => [name, undefined]));
  const extras: R[] = [];
  for (const result of results) {
    const rival = worst.get(result.scenario);
    if (!worst.has(result.scenario)) extras.push({ ...result, extra: true });
    else if (!rival || severity(result) > severity(rival)) worst.set(result.scenario, result);
  }
  return [...required.map((name) => ({ ...(worst.get(name) ?? missingResult(name)), name })), ...extras];
}

function missingResult(name: string): CheckResult {
  return {
    name,
    scenario: name,
    verdict: 'fail',
    message: `Missing: no trace has "scenario": "${name}".`,
    missing: true,
  };
}
