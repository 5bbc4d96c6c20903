import {
  Body,
  Delete,
  Extension,
  Get,
  Header,
  Path,
  Post,
  Put,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
  UploadedFiles,
} from '@tsoa/runtime';
import type { Cursor } from '../../contract/admin';
import type {
  AssignmentList,
  AssignmentView,
  DownloadLayout,
  NewAssignment,
  NewLab,
  NewRubric,
  RoundView,
  Version,
} from '../../contract/assignments';
import type { Name } from '../../contract/game';
import type { WaitSeconds } from '../../contract/handIns';
import { invalidField } from '../../services/problem';
import { AssignmentsBase, FORBIDDEN, NO_JDK, NO_STUDENT, UNREADABLE } from '../assignmentsBase';
import { sentFiles } from '../request/readUpload';

@Route('v1/assignments')
@Tags('Assignments')
export class AssignmentController extends AssignmentsBase {
  /** @summary Create an assignment */
  @Post()
  @Security('bearer', ['admin'])
  @SuccessResponse(201, 'Created')
  @Response(501, NO_JDK)
  newAssignment(@Body() body: NewAssignment, @Header('Idempotency-Key') key?: string): Promise<AssignmentView> {
    return this.located(this.services.assignments.create(body, this.caller(key)));
  }

  /**
   * @summary List assignments
   * @param cursor The `next` of the page before.
   * @param limit The most assignments to return; 100 if left out.
   * @isInt limit
   * @minimum limit 1
   * @maximum limit 1000
   */
  @Get()
  @Security('bearer', ['admin'])
  listAssignments(@Query() cursor?: Cursor, @Query() limit?: number): Promise<AssignmentList> {
    return this.services.assignments.list(cursor, limit);
  }

  /** @summary Change the lab, and with it the rubric, of an assignment that has no work yet */
  @Put('{id}/lab')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  @Response(409, '`other-assignment`: it has work.')
  setLab(@Path() id: string, @Body() body: NewLab): Promise<AssignmentView> {
    return this.services.assignments.setLab(id, body.lab);
  }

  /**
   * Give it before the download, whose file names it helps to read, and a fresh one for each round. At most 20 MB.
   * @summary Give the platform's sheet: a Canvas gradebook or a Moodle grading worksheet
   * @param assignment The column to fill in, if there are several. The default is the one with the assignment's title.
   */
  @Put('{id}/sheet')
  @Security('bearer', ['teacher'])
  @Extension('x-bare-body', 'text/csv')
  @Extension('x-max-body-bytes', 20971520)
  @Response(400, UNREADABLE)
  @Response(403, FORBIDDEN)
  @Response(409, '`assignment-full`, `other-assignment` or `stale-version`.')
  @Response(507, '`storage-full`: the service has no room for anything new.')
  setSheet(
    @Path() id: string,
    @UploadedFiles() files: Express.Multer.File[],
    @Query() assignment?: Name,
  ): Promise<AssignmentView> {
    const [sheet, other] = sentFiles(files);
    if (!sheet || other) throw invalidField('files', 'must be one file');
    return this.services.assignments.setSheet(id, sheet, assignment, this.caller());
  }

  /**
   * Send one for each round, of at most 100 MB. Hand-ins that have changed become new attempts, and the others' students
   * keep theirs. It is stored once this is answered, and graded afterwards.
   * @summary Give the platform's download of the class's hand-ins
   * @param students For a zip that you have sorted yourself: what in it is one student.
   * @param assignment Which one to take, from a Teams download of several.
   */
  @Post('{id}/downloads')
  @Security('bearer', ['teacher'])
  @Extension('x-max-body-bytes', 104857600)
  @SuccessResponse(202, 'Stored')
  @Response(400, UNREADABLE)
  @Response(403, FORBIDDEN)
  @Response(409, '`other-assignment` or `assignment-full`.')
  @Response(501, NO_JDK)
  async newDownload(
    @Path() id: string,
    @UploadedFiles() files: Express.Multer.File[],
    @Query() students?: DownloadLayout,
    @Query() assignment?: Name,
    @Header('Idempotency-Key') key?: string,
  ): Promise<RoundView> {
    await this.services.attempts.requireJdk();
    const round = await this.services.rounds.upload(
      id,
      { files: sentFiles(files), students, assignment },
      this.caller(key),
    );
    this.locate(id);
    return round;
  }

  /**
   * @summary Read an assignment's progress
   * @param wait The seconds to wait until it is `ready`.
   * @param after With `wait`: wait instead until its `version` is past this one.
   */
  @Get('{id}')
  @Security('bearer', ['assistant'])
  @Extension('x-waits', true)
  @Response(403, FORBIDDEN)
  getAssignment(@Path() id: string, @Query() wait?: WaitSeconds, @Query() after?: Version): Promise<AssignmentView> {
    return this.services.assignments.get(id, this.waiting(wait), after);
  }

  /**
   * Java is run again only if the rubric's rules or tests have changed. Students whose mark changes get `moved`.
   * @summary Change the rubric, and mark everyone anew
   */
  @Put('{id}/rubric')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  @Response(409, '`stale-version`.')
  @Response(501, NO_JDK)
  setRubric(@Path() id: string, @Body() body: NewRubric): Promise<AssignmentView> {
    return this.services.assignments.setUp(id, { rubric: body.rubric }, this.caller());
  }

  /**
   * As after an upgrade, or after timeouts on a busy machine. Decisions stay.
   * @summary Grade everyone, or one student, again
   */
  @Post('{id}/regrade')
  @Security('bearer', ['teacher'])
  @SuccessResponse(202, 'Queued')
  @Response(403, FORBIDDEN)
  @Response(404, NO_STUDENT)
  @Response(501, NO_JDK)
  async regrade(@Path() id: string, @Query() studentId?: string): Promise<AssignmentView> {
    await this.services.attempts.requireJdk();
    await this.services.students.regrade(id, studentId);
    this.locate(id);
    return this.services.assignments.view(id);
  }

  /** @summary Take the sheet away, and with it those who are only rows in it */
  @Delete('{id}/sheet')
  @Security('bearer', ['teacher'])
  @Response(403, FORBIDDEN)
  @Response(409, '`stale-version`.')
  deleteSheet(@Path() id: string): Promise<AssignmentView> {
    return this.services.assignments.setUp(id, { sheet: null }, this.caller());
  }

  /** @summary Erase an assignment, with its students, their work and its links */
  @Delete('{id}')
  @Security('bearer', ['teacher'])
  @SuccessResponse(204, 'Erased')
  @Response(403, FORBIDDEN)
  eraseAssignment(@Path() id: string): Promise<void> {
    return this.services.assignments.erase(id);
  }
}
