import type { GameKind } from '../contract/game';
import type {
  CheckOutcome,
  CheckRequest,
  DieCheckRequest,
  DieCheckResult,
  GradescopeResults,
  ScenarioList,
} from '../contract/grading';
import { checkDie } from '../traces/checkDie';
import { checkTraces } from '../traces/checkTraces';
import { gradescopeResults } from '../reports/gradescope';
import { junitReport } from '../reports/junit';
import { reportOf } from '../reports/report';
import { unknownSetMessage } from '../traces/requireSets';
import { listScenarios } from '../traces/scenarios/scenarios';
import { refuseIfAny } from './problem';

export class GradingService {
  scenarios(game: GameKind | undefined, set: string | undefined): ScenarioList {
    requireKnownSets('set', set);
    return { scenarios: listScenarios({ game, set }) };
  }

  check({ traces, require, strict }: CheckRequest): CheckOutcome {
    const sets = require?.split(',').map((set) => set.trim());
    requireKnownSets('require', sets);
    return checkTraces(traces, { require: sets, strict });
  }

  checkForGradescope(request: CheckRequest): GradescopeResults {
    return gradescopeResults(reportOf(this.check(request).results));
  }

  checkForJunit(request: CheckRequest): string {
    return junitReport(reportOf(this.check(request).results));
  }

  checkDie({ sides, rolls }: DieCheckRequest): DieCheckResult {
    return checkDie(sides, rolls);
  }
}

function requireKnownSets(path: string, sets: string | string[] | undefined): void {
  const message = unknownSetMessage(sets);
  if (message) refuseIfAny([{ path, message }]);
}
