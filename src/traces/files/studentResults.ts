import type { ReportResult } from '../../output/formats/report';
import { countScenariosOnce } from '../requireSets';
import { counted } from '../../support/words';
import type { FileResult } from './checkFile';

/** Beyond this many results with one verdict a program is taken to have run away, and only the first are listed. */
const MAX_LISTED = { fail: 1000, invalid: 100, pass: 2000 };
const KEPT_OF_EACH = 10;

/** One student's results, from those of all their files. `required` names the scenarios that must be there. */
export function studentResults(found: readonly FileResult[], required: readonly string[]): ReportResult[] {
  if (found.length === 0) {
    const message = 'There is no trace file (.json, .jsonl or .ndjson).';
    if (required.length === 0) return [{ name: 'traces', verdict: 'invalid', message, missing: true }];
    return countScenariosOnce([], required).map((result) => ({ ...result, message: `Missing. ${message}` }));
  }
  const results = countScenariosOnce(found, required);
  return [...results.slice(0, required.length), ...condensed(results.slice(required.length))];
}

function condensed(results: readonly FileResult[]): readonly ReportResult[] {
  const groups = (['fail', 'invalid', 'pass'] as const).map((verdict) => {
    const alike = results.filter((result) => result.verdict === verdict);
    return { verdict, alike, ranAway: alike.length > MAX_LISTED[verdict] };
  });
  if (!groups.some((group) => group.ranAway)) return results;
  return groups.flatMap(({ verdict, alike, ranAway }): ReportResult[] => {
    if (!ranAway) return alike;
    const count = alike.length - KEPT_OF_EACH;
    const name = counted(count, 'more trace');
    const summary = { name, verdict, message: `${name} got the verdict "${verdict}".`, count, extra: alike[0]?.extra };
    return [...alike.slice(0, KEPT_OF_EACH), summary];
  });
}
