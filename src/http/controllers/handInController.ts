import {
  Example,
  Extension,
  Get,
  Header,
  Path,
  Post,
  Produces,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
  UploadedFiles,
} from '@tsoa/runtime';
import type { Name } from '../../contract/game';
import type { HandInForGradescope, HandInTerms, HandInView, Lab, Language, WaitSeconds } from '../../contract/handIns';
import type { HandInCall } from '../../services/handIns/handInService';
import { whenGone } from '../eventStream';
import { ServiceController } from '../ioc';
import { sentFiles } from '../request/readUpload';
import { sendFeedback, sendText } from '../send';

const NOT_GRADED = '`not-graded`: the hand-in is not `finished`.';

@Route('v1')
@Tags('Hand-ins')
export class HandInController extends ServiceController {
  /**
   * Takes one student's work, of at most 16 MB: a zip as the body, or a form of `.java` files or zips. The form may
   * also hold `lab`, `label` and `student`.
   * @summary Hand in Java to be graded
   * @param lab Told from the classes if left out.
   * @param label What the teacher lists, exports and erases by.
   * @param student Whose it is. Students take turns in the queue.
   */
  @Post('hand-ins')
  @Security('bearer', ['course'])
  @SuccessResponse(202, 'Queued')
  @Response(400, '`malformed-request` or `bad-encoding`: the body cannot be read.')
  @Response(404, '`hand-ins-off`: the service was not started with `--hand-ins`.')
  newHandIn(
    @UploadedFiles() files: Express.Multer.File[],
    @Query() lab?: Lab,
    @Query() label?: Name,
    @Query() student?: Name,
    @Header('Idempotency-Key') key?: string,
  ): Promise<HandInView> {
    const sender = { client: this.client, token: this.request.token, key };
    return this.located(this.services.handIns.create({ files: sentFiles(files), lab, label, student, ...sender }));
  }

  /** @summary Read a hand-in's place in the queue, or its results and mark */
  @Get('hand-ins/{id}')
  @Extension('x-waits', true)
  getHandIn(@Path() id: string, @Query() wait?: WaitSeconds): Promise<HandInView> {
    return this.services.handIns.get(this.call(id, wait));
  }

  /**
   * A page to open in a browser: paste the request's URL into the address bar. It needs no token, so the student can
   * be given the same link.
   * @summary Open a hand-in's feedback page
   * @param language If left out, the rubric's, or else English.
   */
  @Get('hand-ins/{id}/feedback')
  @Extension('x-waits', true)
  @Response(409, NOT_GRADED)
  @Produces('text/html')
  @Example<string>('<!doctype html><html lang="en">…</html>')
  async getHandInFeedback(
    @Path() id: string,
    @Query() wait?: WaitSeconds,
    @Query() language?: Language,
  ): Promise<string> {
    const page = await this.services.handIns.feedback(this.call(id, wait), language);
    return sendFeedback(this.response, page);
  }

  /** @summary Read a hand-in's results, for Gradescope */
  @Get('hand-ins/{id}/gradescope')
  @Extension('x-waits', true)
  @Response(409, NOT_GRADED)
  getHandInForGradescope(@Path() id: string, @Query() wait?: WaitSeconds): Promise<HandInForGradescope> {
    return this.services.handIns.forGradescope(this.call(id, wait));
  }

  /** @summary Read a hand-in's results, as JUnit XML */
  @Get('hand-ins/{id}/junit')
  @Extension('x-waits', true)
  @Response(409, NOT_GRADED)
  @Produces('application/xml')
  @Example<string>(
    '<testsuites tests="1" failures="0"><testsuite name="Åsa"><testcase name="Die: roll"/></testsuite></testsuites>',
  )
  async getHandInForJunit(@Path() id: string, @Query() wait?: WaitSeconds): Promise<string> {
    return sendText(this.response, 'application/xml', await this.services.handIns.forJunit(this.call(id, wait)));
  }

  /** @summary Ask whether hand-ins are taken, and on what terms */
  @Get('hand-in-terms')
  getHandInTerms(): HandInTerms {
    return this.services.handIns.terms();
  }

  private call(id: string, wait: number | undefined): HandInCall {
    return { id, wait, gone: whenGone(this.request) };
  }
}
