import {
  Body,
  Delete,
  Get,
  Header,
  Path,
  Post,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
  UploadedFiles,
} from '@tsoa/runtime';
import type {
  AccessView,
  AttemptSummary,
  CreatedLink,
  LinkList,
  NewLink,
  StudentKey,
} from '../../contract/assignments';
import type { Name } from '../../contract/game';
import type { HandInList, HandInView } from '../../contract/handIns';
import { AssignmentsBase, FORBIDDEN, NO_JDK, NO_STUDENT, UNREADABLE } from '../assignmentsBase';
import { sentFiles } from '../request/readUpload';

@Route('v1/assignments')
@Tags('Assignments')
export class AssignmentLinkController extends AssignmentsBase {
  /**
   * A marker attaches work that came by mail, and a student hands in with their own link. It counts for the mark.
   * It is a zip as the body or a form of `.java` files or zips, of at most 16 MB.
   * @summary Add an attempt for one student
   */
  @Post('{id}/students/{studentId}/attempts')
  @Security('bearer', ['student'])
  @SuccessResponse(202, 'Stored')
  @Response(400, UNREADABLE)
  @Response(403, FORBIDDEN)
  @Response(404, '`assignment-not-found`, `student-not-found`, or for a student `hand-ins-off`.')
  @Response(409, '`assignment-full`.')
  @Response(501, NO_JDK)
  async newAttempt(
    @Path() id: string,
    @Path() studentId: string,
    @UploadedFiles() files: Express.Multer.File[],
    @Header('Idempotency-Key') key?: string,
  ): Promise<AttemptSummary> {
    await this.services.attempts.requireJdk();
    const attempt = await this.services.checks.handIn(id, studentId, sentFiles(files), this.actor, this.caller(key));
    this.locate(id, `/students/${encodeURIComponent(studentId)}/attempts/${attempt.number}`);
    return attempt;
  }

  /** @summary Make a link for a teacher, an assistant, one student or the whole class */
  @Post('{id}/links')
  @Security('bearer', ['teacher'])
  @SuccessResponse(201, 'Created')
  @Response(403, FORBIDDEN)
  @Response(404, NO_STUDENT)
  @Response(409, '`assignment-full`.')
  @Response(507, '`storage-full`: the service has no room for anything new.')
  async newLink(@Path() id: string, @Body() body: NewLink): Promise<CreatedLink> {
    const link = await this.services.links.create(id, body, this.caller());
    this.locate(id, '/links');
    return link;
  }

  /** @summary List an assignment's links, without their tokens */
  @Get('{id}/links')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  listLinks(@Path() id: string): Promise<LinkList> {
    return this.services.links.list(id);
  }

  /** @summary Revoke a link */
  @Delete('{id}/links/{linkId}')
  @Security('bearer', ['teacher'])
  @SuccessResponse(204, 'Revoked')
  @Response(403, FORBIDDEN)
  @Response(404, '`assignment-not-found` or `link-not-found`.')
  revokeLink(@Path() id: string, @Path() linkId: string): Promise<void> {
    return this.services.links.revoke(id, linkId);
  }

  /** @summary Ask what a link opens */
  @Get('{id}/access')
  @Security('bearer', ['student'])
  @Response(404, NO_STUDENT)
  getAccess(@Path() id: string): Promise<AccessView> {
    return this.services.checks.access(id, this.actor);
  }

  /**
   * It is graded under the assignment's rubric, and counts for no mark. It is sent as a hand-in is, and read as one.
   * @summary Check a student's work
   * @param student Whose it is. Students take turns in the queue.
   * @param studentKey A long random text of the student's own, by which they can list their checks.
   */
  @Post('{id}/checks')
  @Security('bearer', ['student'])
  @SuccessResponse(202, 'Queued')
  @Response(400, UNREADABLE)
  @Response(404, '`assignment-not-found` or `hand-ins-off`.')
  async newCheck(
    @Path() id: string,
    @UploadedFiles() files: Express.Multer.File[],
    @Query() student?: Name,
    @Header('Student-Key') studentKey?: StudentKey,
    @Header('Idempotency-Key') key?: string,
  ): Promise<HandInView> {
    const check = await this.services.checks.check(
      id,
      { files: sentFiles(files), student, studentKey },
      this.actor,
      this.caller(key),
    );
    this.setHeader('Location', `/v1/hand-ins/${check.id}`);
    return check;
  }

  /**
   * @summary List one's own latest 100 checks
   * @param studentKey The one that they were sent with. A student's own link needs none.
   */
  @Get('{id}/checks')
  @Security('bearer', ['student'])
  listChecks(@Path() id: string, @Header('Student-Key') studentKey?: StudentKey): Promise<HandInList> {
    return this.services.checks.checks(id, this.actor, studentKey);
  }
}
