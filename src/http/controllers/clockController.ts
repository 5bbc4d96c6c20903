import { Body, Header, Path, Post, RequestProp, Response, Route, Security, Tags } from '@tsoa/runtime';
import type { ClockAnswer } from '../../contract/clock';
import type { ActionRequest } from '../../contract/game';
import { ServiceController } from '../ioc';

@Route('v1/games/{id}/clock')
@Tags('Any game')
@Security('bearer', ['game'])
@Security({})
@Response(403, "`forbidden`: this needs the host's token.")
@Response(409, '`no-clock`, `game-over`, `stale-version` or `game-too-long`.')
export class ClockController extends ServiceController {
  /**
   * Nobody runs out of time until the clock is resumed. Play may go on meanwhile.
   * @summary Pause a game's turn clock
   */
  @Post('pause')
  pauseClock(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<ClockAnswer> {
    return this.services.clocks.pause({ id, token, key, client: this.client, ...body });
  }

  /**
   * The turn gets the time that it had left. This also starts a clock that waits for the first move.
   * @summary Resume a game's turn clock
   */
  @Post('resume')
  resumeClock(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<ClockAnswer> {
    return this.services.clocks.resume({ id, token, key, client: this.client, ...body });
  }
}
