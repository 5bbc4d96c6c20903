import { Example, Extension, Get, Path, Produces, Query, Response, Route, Security, Tags } from '@tsoa/runtime';
import type { RoundNumber } from '../../contract/assignments';
import type { WaitSeconds } from '../../contract/handIns';
import type { PairList, UploadView } from '../../contract/marking';
import type { FileName } from '../../services/assignments/paperwork';
import { AssignmentsBase, FORBIDDEN } from '../assignmentsBase';
import { sendFile } from '../send';

const NOT_GRADED = '`not-graded`: the assignment is not `ready`.';

@Route('v1/assignments')
@Tags('Assignments')
@Security('bearer', ['assistant'])
@Response(403, FORBIDDEN)
export class AssignmentResultsController extends AssignmentsBase {
  /**
   * The marks in it are remembered as ours. Any other mark in a later sheet is never lowered without a decision.
   * @summary Download the filled gradebook, to import on the platform
   */
  @Get('{id}/gradebook.csv')
  @Extension('x-waits', true)
  @Produces('text/csv')
  @Example<string>('Student,ID,Section,Labb 1 (4711)\nPoints Possible,,,10\n"Berg, Anna",101,A,100%\n')
  @Response(404, '`assignment-not-found` or `no-sheet`.')
  @Response(409, NOT_GRADED)
  getGradebook(@Path() id: string, @Query() since?: RoundNumber, @Query() wait?: WaitSeconds): Promise<string> {
    return this.file(id, 'gradebook.csv', { since, wait });
  }

  /**
   * @summary Download the marks and verdicts, one row a student
   * @param semicolons Semicolons and decimal commas, as Excel needs in much of Europe.
   */
  @Get('{id}/marks.csv')
  @Extension('x-waits', true)
  @Produces('text/csv')
  @Example<string>('student,verdict,score,maxScore,…,id,group,late,mark,points,maxPoints,needsLook,comment\r\n')
  @Response(409, NOT_GRADED)
  getMarks(
    @Path() id: string,
    @Query() since?: RoundNumber,
    @Query() wait?: WaitSeconds,
    @Query() semicolons?: boolean,
  ): Promise<string> {
    return this.file(id, 'marks.csv', { since, wait, semicolons });
  }

  /** @summary Download the feedback, to upload on the platform */
  @Get('{id}/feedback.zip')
  @Extension('x-waits', true)
  @Produces('application/zip')
  @Response(409, NOT_GRADED)
  getFeedbackZip(@Path() id: string, @Query() since?: RoundNumber, @Query() wait?: WaitSeconds): Promise<Buffer> {
    return this.file(id, 'feedback.zip', { since, wait });
  }

  /** @summary Download the report on the class, as one page */
  @Get('{id}/report.html')
  @Extension('x-waits', true)
  @Produces('text/html')
  @Example<string>('<!doctype html><html lang="en">…</html>')
  @Response(409, NOT_GRADED)
  getReport(@Path() id: string, @Query() since?: RoundNumber, @Query() wait?: WaitSeconds): Promise<string> {
    return this.file(id, 'report.html', { since, wait });
  }

  /** @summary Read how to upload the files on the platform, and whom that will not reach */
  @Get('{id}/upload')
  getUpload(@Path() id: string, @Query() since?: RoundNumber): Promise<UploadView> {
    return this.services.handBack.upload(id, since);
  }

  /** @summary List the hand-ins that are unusually alike */
  @Get('{id}/pairs')
  listPairs(@Path() id: string): Promise<PairList> {
    return this.services.handBack.pairs(id);
  }

  private async file<Documented>(
    id: string,
    name: FileName,
    { wait, ...request }: { since?: number; wait?: number; semicolons?: boolean },
  ): Promise<Documented> {
    return sendFile(
      this.response,
      name,
      await this.services.handBack.file(id, name, { ...request, ...this.waiting(wait) }),
    );
  }
}
