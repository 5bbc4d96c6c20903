import { Body, Delete, Get, Path, Post, Put, Response, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type {
  CanvasConfiguration,
  NewPlatform,
  NewRegistrationLink,
  PassbackSettings,
  PassbackView,
  PlatformList,
  PlatformView,
  RegistrationLink,
} from '../../contract/lti';
import { FORBIDDEN } from '../assignmentsBase';
import { ServiceController } from '../ioc';
import { ownAddress } from '../launches';

const NO_COURSE = '`assignment-not-found` or `no-course`.';

@Route('v1')
@Tags('Learning platforms')
export class LtiController extends ServiceController {
  /**
   * The platform must know this service's `/lti/login`, `/lti/launch` and `/lti/jwks`. Sending the same `issuer`,
   * `clientId` and `deploymentId` again changes the addresses.
   * @summary Register a platform
   */
  @Post('lti/platforms')
  @Security('bearer', ['admin'])
  @SuccessResponse(201, 'Registered')
  newPlatform(@Body() body: NewPlatform): Promise<PlatformView> {
    this.setHeader('Location', '/v1/lti/platforms');
    return this.services.platforms.register(body);
  }

  /** @summary List the registered platforms */
  @Get('lti/platforms')
  @Security('bearer', ['admin'])
  listPlatforms(): Promise<PlatformList> {
    return this.services.platforms.list();
  }

  /**
   * The pages that it has launched stop working, and it is called no more. Its assignments stay.
   * @summary Remove a platform
   */
  @Delete('lti/platforms/{id}')
  @Security('bearer', ['admin'])
  @SuccessResponse(204, 'Removed')
  @Response(404, '`platform-not-found`.')
  deletePlatform(@Path() id: string): Promise<void> {
    return this.services.platforms.remove(id);
  }

  /** @summary Make a link with which Moodle registers itself, once */
  @Post('lti/registration-links')
  @Security('bearer', ['admin'])
  newRegistrationLink(@Body() body: NewRegistrationLink): Promise<RegistrationLink> {
    return this.services.platforms.newLink(body.site, ownAddress(this.request));
  }

  /** @summary Get the JSON that Canvas asks for */
  @Get('lti/canvas.json')
  @Security('bearer', ['admin'])
  getCanvasConfiguration(): CanvasConfiguration {
    return this.services.platforms.canvasConfiguration(ownAddress(this.request));
  }

  /** @summary See which marks have arrived in the gradebook, and which were refused */
  @Get('assignments/{id}/passback')
  @Security('bearer', ['assistant'])
  @Response(403, FORBIDDEN)
  @Response(404, NO_COURSE)
  getPassback(@Path() id: string): Promise<PassbackView> {
    return this.services.passback.view(id);
  }

  /** @summary Choose whether decided marks are released by themselves */
  @Put('assignments/{id}/passback')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  @Response(404, NO_COURSE)
  setPassback(@Path() id: string, @Body() body: PassbackSettings): Promise<PassbackView> {
    return this.services.passback.configure(id, body);
  }

  /**
   * They are sent afterwards, with their feedback. A mark that changes later needs a new release.
   * @summary Release every mark that is decided
   */
  @Post('assignments/{id}/release')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  @Response(404, NO_COURSE)
  releaseMarks(@Path() id: string): Promise<PassbackView> {
    return this.services.passback.release(id);
  }

  /** @summary Release one student's mark, even over one that was entered in the gradebook */
  @Post('assignments/{id}/students/{studentId}/release')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  @Response(404, '`assignment-not-found`, `student-not-found` or `no-course`.')
  @Response(409, '`not-graded`: the student has no mark.')
  releaseMark(@Path() id: string, @Path() studentId: string): Promise<PassbackView> {
    return this.services.passback.releaseOne(id, studentId);
  }
}
