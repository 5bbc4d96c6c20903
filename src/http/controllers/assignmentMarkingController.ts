import {
  Body,
  Delete,
  Example,
  Get,
  Header,
  Path,
  Post,
  Produces,
  Put,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Version } from '../../contract/assignments';
import type { CommentList, NewDecision, SharedDecision } from '../../contract/decisions';
import type {
  AttemptView,
  Decided,
  NewStudent,
  StudentFilter,
  StudentList,
  StudentRow,
  StudentView,
} from '../../contract/marking';
import { AssignmentsBase, FORBIDDEN, NO_STUDENT } from '../assignmentsBase';
import { sendFeedback } from '../send';

const NOT_DECIDED = '`stale-version`, `nothing-waiting` or `assignment-full`.';

@Route('v1/assignments')
@Tags('Assignments')
@Response(403, FORBIDDEN)
export class AssignmentMarkingController extends AssignmentsBase {
  /**
   * @summary List the class with its marks, also those who have handed in nothing
   * @param after Only those who have changed since this `version`.
   * @param only Only those who need a look, or whose mark has moved.
   */
  @Get('{id}/students')
  @Security('bearer', ['assistant'])
  listStudents(@Path() id: string, @Query() after?: Version, @Query() only?: StudentFilter): Promise<StudentList> {
    return this.services.students.list(id, after, only);
  }

  /** @summary Read a student's evidence, sources, attempts and decisions */
  @Get('{id}/students/{studentId}')
  @Security('bearer', ['assistant'])
  @Response(404, NO_STUDENT)
  getStudent(@Path() id: string, @Path() studentId: string): Promise<StudentView> {
    return this.services.students.get(id, studentId);
  }

  /**
   * It belongs to the student's present attempt. If they hand in again, their mark is held until it is kept or dropped.
   * @summary Decide a mark or a requirement, comment, or pair a student
   */
  @Post('{id}/students/{studentId}/decisions')
  @Security('bearer', ['assistant'])
  @SuccessResponse(201, 'Decided')
  @Response(404, NO_STUDENT)
  @Response(409, NOT_DECIDED)
  async newDecision(
    @Path() id: string,
    @Path() studentId: string,
    @Body() body: NewDecision,
    @Header('Idempotency-Key') key?: string,
  ): Promise<Decided> {
    const { expectedVersion, ...content } = body;
    const decided = await this.services.decisions.decide(
      id,
      [{ id: studentId, expectedVersion }],
      content,
      this.caller(key),
    );
    this.locate(id, `/students/${encodeURIComponent(studentId)}`);
    return decided;
  }

  /** @summary Make one decision for several students */
  @Post('{id}/decisions')
  @Security('bearer', ['assistant'])
  @SuccessResponse(201, 'Decided')
  @Response(404, NO_STUDENT)
  @Response(409, NOT_DECIDED)
  async newSharedDecision(
    @Path() id: string,
    @Body() body: SharedDecision,
    @Header('Idempotency-Key') key?: string,
  ): Promise<Decided> {
    const { students, ...content } = body;
    const decided = await this.services.decisions.decide(id, students, content, this.caller(key));
    this.locate(id, '/students');
    return decided;
  }

  /** @summary Undo a decision, for all its students */
  @Delete('{id}/decisions/{decisionId}')
  @Security('bearer', ['assistant'])
  @Response(404, '`assignment-not-found` or `decision-not-found`.')
  undoDecision(@Path() id: string, @Path() decisionId: string): Promise<Decided> {
    return this.services.decisions.undo(id, decisionId, this.caller());
  }

  /** @summary List the comments that have been used, to use again */
  @Get('{id}/comments')
  @Security('bearer', ['assistant'])
  listComments(@Path() id: string): Promise<CommentList> {
    return this.services.decisions.comments(id);
  }

  /**
   * @summary Read one of a student's attempts
   * @param number From 1.
   */
  @Get('{id}/students/{studentId}/attempts/{number}')
  @Security('bearer', ['assistant'])
  @Response(404, '`assignment-not-found`, `student-not-found` or `attempt-not-found`.')
  getAttempt(@Path() id: string, @Path() studentId: string, @Path() number: string): Promise<AttemptView> {
    return this.services.students.attempt(id, studentId, Number(number));
  }

  /** @summary Read the feedback page that a student gets */
  @Get('{id}/students/{studentId}/feedback')
  @Security('bearer', ['assistant'])
  @Produces('text/html')
  @Example<string>('<!doctype html><html lang="en">…</html>')
  @Response(404, NO_STUDENT)
  @Response(409, '`not-graded`: the student is still being graded.')
  async getStudentFeedback(@Path() id: string, @Path() studentId: string): Promise<string> {
    return sendFeedback(this.response, await this.services.students.feedback(id, studentId));
  }

  /** @summary Add a student whom no sheet or download has */
  @Put('{id}/students/{studentId}')
  @Security('bearer', ['teacher'])
  @Response(409, '`assignment-full`.')
  @Response(507, '`storage-full`: the service has no room for anything new.')
  putStudent(@Path() id: string, @Path() studentId: string, @Body() body: NewStudent): Promise<StudentRow> {
    return this.services.students.put(id, studentId, body, this.caller());
  }

  /**
   * Their row leaves the sheet, and their name leaves warnings and pairings. A sheet or download that has them brings them back.
   * @summary Erase a student, with their attempts, decisions and links
   */
  @Delete('{id}/students/{studentId}')
  @Security('bearer', ['teacher'])
  @SuccessResponse(204, 'Erased')
  @Response(404, NO_STUDENT)
  eraseStudent(@Path() id: string, @Path() studentId: string): Promise<void> {
    return this.services.students.erase(id, studentId);
  }
}
