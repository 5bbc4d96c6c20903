import { Body, Example, Extension, Get, Post, Produces, Query, Route, Tags } from '@tsoa/runtime';
import type { GameKind } from '../../contract/game';
import type {
  CheckOutcome,
  CheckRequest,
  DieCheckRequest,
  DieCheckResult,
  GradescopeResults,
  ScenarioList,
} from '../../contract/grading';
import { ServiceController } from '../route';

const EIGHT_MEGABYTES = 8388608;

@Route('v1')
@Tags('Grading')
export class GradingController extends ServiceController {
  /**
   * @summary List the scenarios that force each rule
   * @param set A set's name, such as `pig-1`.
   */
  @Get('scenarios')
  listScenarios(@Query() game?: GameKind, @Query() set?: string): ScenarioList {
    return this.services.grading.scenarios(game, set);
  }

  /**
   * Replays each trace under the rules, taking its dice, deal and draws as given if they are possible.
   * @summary Name the first wrong step of each trace
   */
  @Post('checks')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  checkTraces(@Body() body: CheckRequest): CheckOutcome {
    return this.services.grading.check(body);
  }

  /** @summary Check traces, for Gradescope */
  @Post('checks/gradescope')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  checkForGradescope(@Body() body: CheckRequest): GradescopeResults {
    return this.services.grading.checkForGradescope(body);
  }

  /** @summary Check traces, as JUnit XML */
  @Post('checks/junit')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  @Produces('application/xml')
  @Example<string>(
    '<testsuites tests="1" failures="0"><testsuite name="traces"><testcase name="my bust"/></testsuite></testsuites>',
  )
  checkForJunit(@Body() body: CheckRequest): string {
    return this.services.grading.checkForJunit(body);
  }

  /**
   * Too few rolls to tell is `invalid`. A fair die fails less than once in a million checks.
   * @summary Check a die's rolls for range, missing faces and bias
   */
  @Post('checks/die')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  checkDie(@Body() body: DieCheckRequest): DieCheckResult {
    return this.services.grading.checkDie(body);
  }
}
