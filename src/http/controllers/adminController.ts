import { Delete, Example, Get, Produces, Query, Route, Security, Tags } from '@tsoa/runtime';
import type { Cursor, Erasure, GameList } from '../../contract/admin';
import type { GameKind, GameStatus, Name } from '../../contract/game';
import { ServiceController } from '../ioc';
import { sendChunks } from '../send';

@Route('v1')
@Tags('Admin')
@Security('bearer', ['admin'])
export class AdminController extends ServiceController {
  /**
   * @summary List games with their players and scores
   * @param cursor The `next` of the page before.
   * @param before Only games with no action since this date (`2026-06-30`, in UTC) or time (`2026-06-30T18:00:00+02:00`).
   * @param limit The most games to return; 100 if left out.
   * @isInt limit
   * @minimum limit 1
   * @maximum limit 1000
   */
  @Get('games')
  listGames(
    @Query() label?: Name,
    @Query() game?: GameKind,
    @Query() status?: GameStatus,
    @Query() cursor?: Cursor,
    @Query() limit?: number,
    @Query() before?: string,
  ): Promise<GameList> {
    return this.services.admin.list({ label, game, status, cursor, limit, before });
  }

  /**
   * @summary Export games for a spreadsheet, one row a player
   * @param cursor Only games after the one with this id.
   * @param before Only games with no action since this date (`2026-06-30`, in UTC) or time (`2026-06-30T18:00:00+02:00`).
   * @param semicolons Semicolons and decimal commas, as Excel needs in much of Europe.
   * @param limit The most games to export; all if left out.
   * @isInt limit
   * @minimum limit 1
   * @maximum limit 1000
   */
  @Get('games.csv')
  @Produces('text/csv')
  @Example<string>(
    'gameId,game,label,status,version,randomness,access,createdAt,playerId,name,bot,score,winner,fieldCount,pointTo,sides,rounds,dice,goal,turnSeconds\r\n01kd9x2m7q4hd8w3bn5tc,pig,lab-1,finished,61,secure,open,2026-09-14T08:15:00.000Z,0,Åsa,,102,true,,,,,,100,\r\n',
  )
  async exportGames(
    @Query() label?: Name,
    @Query() game?: GameKind,
    @Query() status?: GameStatus,
    @Query() cursor?: Cursor,
    @Query() limit?: number,
    @Query() before?: string,
    @Query() semicolons?: boolean,
  ): Promise<string> {
    const chunks = await this.services.admin.exportCsv({ label, game, status, cursor, limit, before, semicolons });
    return sendChunks(this.response.attachment('games.csv'), 'text/csv', chunks);
  }

  /**
   * Give `label`, `before` or both. On SQLite, the names are then gone from the database's files too.
   * @summary Erase every game with a label, or every old one
   * @param dryRun Only count them.
   * @param before Only games with no action since this date (`2026-06-30`, in UTC) or time (`2026-06-30T18:00:00+02:00`).
   */
  @Delete('games')
  eraseGames(@Query() label?: Name, @Query() dryRun?: boolean, @Query() before?: string): Promise<Erasure> {
    return this.services.admin.erase({ label, before }, dryRun);
  }
}
