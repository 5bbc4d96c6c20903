import { checkTrace } from './checkTrace';
import { countScenariosOnce, requiredScenarioNames, unknownSetMessage, type CheckOptions } from './requireSets';
import type { CheckOutcome, CheckResult } from '../contract/verdicts';

/** Replays each trace under the rules. Any JSON value gets a verdict, and one bad trace does not spoil the others. */
export function checkTraces(traces: readonly unknown[], { require, strict = false }: CheckOptions = {}): CheckOutcome {
  const unknownSet = unknownSetMessage(require);
  if (unknownSet) return outcomeOf([{ name: 'require', verdict: 'invalid', message: unknownSet }]);

  const checked = traces.map((trace, index) => checkTrace(trace, `trace ${index + 1}`, strict).result);
  const results = countScenariosOnce(checked, requiredScenarioNames(require));
  if (results.length > 0) return outcomeOf(results);
  return outcomeOf([{ name: 'traces', verdict: 'invalid', message: 'There are no traces to check.', missing: true }]);
}

function outcomeOf(results: CheckResult[]): CheckOutcome {
  return { passed: results.every((result) => result.verdict === 'pass'), results };
}
