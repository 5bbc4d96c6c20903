import {
  Delete,
  Example,
  Get,
  Path,
  Produces,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Cursor, Erasure } from '../../contract/admin';
import type { Name } from '../../contract/game';
import type { HandInList, HandInStatus } from '../../contract/handIns';
import { ServiceController } from '../ioc';
import { sendChunks, sendFile } from '../send';

@Route('v1')
@Tags('Hand-ins')
@Security('bearer', ['admin'])
export class HandInAdminController extends ServiceController {
  /**
   * @summary List hand-ins with their marks
   * @param before Only those sent before this date (`2026-06-30`, in UTC) or time (`2026-06-30T18:00:00+02:00`).
   * @param cursor The `next` of the page before.
   * @param limit The most hand-ins to return; 100 if left out.
   * @isInt limit
   * @minimum limit 1
   * @maximum limit 1000
   */
  @Get('hand-ins')
  listHandIns(
    @Query() label?: Name,
    @Query() status?: HandInStatus,
    @Query() before?: string,
    @Query() cursor?: Cursor,
    @Query() limit?: number,
  ): Promise<HandInList> {
    return this.services.handInAdmin.list({ label, status, before }, cursor, limit);
  }

  /**
   * @summary Export hand-ins for a spreadsheet, one row each
   * @param before Only those sent before this date (`2026-06-30`, in UTC) or time (`2026-06-30T18:00:00+02:00`).
   * @param semicolons Semicolons and decimal commas, as Excel needs in much of Europe.
   */
  @Get('hand-ins.csv')
  @Produces('text/csv')
  @Example<string>(
    'id,label,student,lab,createdAt,status,verdict,score,maxScore,mark,points,maxPoints,needsLook\r\n01kd9x2m7q4hd8w3bn5tc,lab-1,Åsa,dice,2026-09-14T08:15:00.000Z,finished,fail,12,13,12,12,13,\r\n',
  )
  async exportHandIns(
    @Query() label?: Name,
    @Query() status?: HandInStatus,
    @Query() before?: string,
    @Query() semicolons?: boolean,
  ): Promise<string> {
    const chunks = await this.services.handInAdmin.exportCsv({ label, status, before }, { semicolons });
    return sendChunks(this.response.attachment('hand-ins.csv'), 'text/csv', chunks);
  }

  /**
   * Give `label`, `before` or both. On SQLite, their names and code are then gone from the database's files too.
   * @summary Erase every hand-in with a label, or every old one
   * @param before Only those sent before this date (`2026-06-30`, in UTC) or time (`2026-06-30T18:00:00+02:00`).
   * @param dryRun Only count them.
   */
  @Delete('hand-ins')
  eraseHandIns(@Query() label?: Name, @Query() before?: string, @Query() dryRun?: boolean): Promise<Erasure> {
    return this.services.handInAdmin.erase({ label, before }, dryRun);
  }

  /** @summary Delete a hand-in, graded or not */
  @Delete('hand-ins/{id}')
  @SuccessResponse(204, 'Deleted')
  deleteHandIn(@Path() id: string): Promise<void> {
    return this.services.handInAdmin.delete(id);
  }

  /** @summary Download a hand-in's Java files, if they were kept */
  @Get('hand-ins/{id}/source')
  @Produces('application/zip')
  @Response(404, '`hand-in-not-found` or `source-not-kept`.')
  async getHandInSource(@Path() id: string): Promise<Buffer> {
    const zip = await this.services.handInAdmin.sourceZip(id);
    return sendFile(this.response, `${id}.zip`, zip);
  }
}
