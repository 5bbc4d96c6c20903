// What the grading thread runs. Each task takes a request as JSON, and gives the text of its answer.
import type { CheckRequest, DieCheckRequest } from '../../contract/grading';
import type { CheckOutcome } from '../../contract/verdicts';
import { gradescopeResults } from '../../output/formats/gradescope';
import { junitReport } from '../../output/formats/junit';
import { reportOf } from '../../output/formats/report';
import { jsonText } from '../../support/jsonText';
import { checkDie } from '../../traces/checkDie';
import { checkTraces } from '../../traces/checkTraces';
import { requireKnownSets } from './knownSets';

export function outcome(request: string): string {
  return jsonText(check(request));
}

export function gradescope(request: string): string {
  return jsonText(gradescopeResults(reportOf(check(request).results)));
}

export function junit(request: string): string {
  return junitReport(reportOf(check(request).results));
}

export function die(request: string): string {
  const { sides, rolls } = JSON.parse(request) as DieCheckRequest;
  return jsonText(checkDie(sides, rolls));
}

function check(request: string): CheckOutcome {
  const { traces, require, strict } = JSON.parse(request) as CheckRequest;
  const sets = require?.split(',').map((set) => set.trim());
  requireKnownSets('require', sets);
  return checkTraces(traces, { require: sets, strict });
}
