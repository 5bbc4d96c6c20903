import { Body, Example, Extension, Get, Post, Produces, Query, RequestProp, Route, Tags } from '@tsoa/runtime';
import type { GameKind } from '../../contract/game';
import type { GradescopeResults } from '../../contract/gradescope';
import type { CheckRequest, DieCheckRequest, ScenarioList } from '../../contract/grading';
import type { CheckOutcome, DieCheckResult } from '../../contract/verdicts';
import { ServiceController } from '../ioc';
import { sendText } from '../send';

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
  @Extension('x-body-as-text', true)
  async checkTraces(@Body() _schema: CheckRequest, @RequestProp() body: string): Promise<CheckOutcome> {
    return sendText(this.response, 'application/json', await this.services.grading.check('outcome', body));
  }

  /** @summary Check traces, for Gradescope */
  @Post('checks/gradescope')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  @Extension('x-body-as-text', true)
  async checkForGradescope(@Body() _schema: CheckRequest, @RequestProp() body: string): Promise<GradescopeResults> {
    return sendText(this.response, 'application/json', await this.services.grading.check('gradescope', body));
  }

  /** @summary Check traces, as JUnit XML */
  @Post('checks/junit')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  @Extension('x-body-as-text', true)
  @Produces('application/xml')
  @Example<string>(
    '<testsuites tests="1" failures="0"><testsuite name="traces"><testcase name="my bust"/></testsuite></testsuites>',
  )
  async checkForJunit(@Body() _schema: CheckRequest, @RequestProp() body: string): Promise<string> {
    return sendText(this.response, 'application/xml', await this.services.grading.check('junit', body));
  }

  /**
   * Too few rolls to tell is `invalid`. A fair die fails less than once in a million checks.
   * @summary Check a die's rolls for range, missing faces and bias
   */
  @Post('checks/die')
  @Extension('x-max-body-bytes', EIGHT_MEGABYTES)
  @Extension('x-body-as-text', true)
  async checkDie(@Body() _schema: DieCheckRequest, @RequestProp() body: string): Promise<DieCheckResult> {
    return sendText(this.response, 'application/json', await this.services.grading.check('die', body));
  }
}
