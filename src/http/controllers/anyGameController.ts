import {
  Delete,
  Example,
  Extension,
  Get,
  Header,
  Path,
  Produces,
  Query,
  RequestProp,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { EventPage } from '../../contract/events';
import type { Trace } from '../../contract/trace';
import { resumePoint, sendEventStream, whenGone } from '../eventStream';
import { ServiceController } from '../ioc';
import { sendChunks } from '../send';

@Route('v1/games')
@Tags('Any game')
@Security('bearer', ['game'])
@Security({})
export class AnyGameController extends ServiceController {
  /**
   * @summary Read a game's events, or wait for the next
   * @param after Only events with a higher `seq`.
   * @isInt after
   * @minimum after 0
   * @maximum after 2000000000
   * @param limit The most events to return; 1,000 if left out.
   * @isInt limit
   * @minimum limit 1
   * @maximum limit 1000
   * @param wait If there is no such event yet, how many seconds to wait for one.
   * @minimum wait 0
   * @maximum wait 60
   */
  @Get('{id}/events')
  @Extension('x-waits', true)
  listEvents(
    @Path() id: string,
    @Query() after?: number,
    @Query() limit?: number,
    @Query() wait?: number,
    @RequestProp() token?: string,
  ): Promise<EventPage> {
    return this.services.events.list({ id, token }, { after, limit, wait }, whenGone(this.request));
  }

  /**
   * Server-Sent Events: each message's `id` is the event's `seq` and its `data` the event. A comment comes every
   * 10 seconds. An `end` event says that the game is `finished` or `deleted`; if the line closes without one,
   * reconnect. Swagger UI shows nothing until the stream ends, so try it with `curl -N`.
   * @summary Follow a game's events live
   * @param after Start after this `seq`.
   * @isInt after
   * @minimum after 0
   * @maximum after 2000000000
   * @param lastEventId The last `id` received before a reconnect. Outranks `after`.
   */
  @Get('{id}/stream')
  @Extension('x-waits', true)
  @Produces('text/event-stream')
  @Example<string>('id: 1\ndata: {"seq":1,"version":0,"type":"created","text":"The game begins."}\n\n')
  @Response(204, 'The game has finished, and `Last-Event-ID` was its last event. This stops an EventSource.')
  async streamEvents(
    @Path() id: string,
    @Query() after?: number,
    @Header('Last-Event-ID') lastEventId?: string,
    @RequestProp() token?: string,
  ): Promise<string> {
    const [call, seq] = [{ id, token }, resumePoint(lastEventId, after)];
    if (lastEventId && (await this.services.events.hasEndedBy(call, seq))) this.response.status(204).end();
    else await sendEventStream(this.response, await this.services.events.follow(call, seq, whenGone(this.request)));
    // Only the type matters: it tells tsoa that the answer is text.
    return '';
  }

  /**
   * The trace passes the checker once the game has had an action. In a `seats` game this needs the host's token.
   * @summary Export a game as a trace
   */
  @Get('{id}/trace')
  @Response(403, "`forbidden`: a trace shows every hand, so a seat's token will not do.")
  async getTrace(@Path() id: string, @RequestProp() token?: string): Promise<Trace> {
    return sendChunks(this.response, 'application/json', await this.services.traces.export({ id, token }));
  }

  /**
   * In a `seats` game this needs the host's token, and for a labelled game the admin's.
   * @summary Delete a game
   */
  @Delete('{id}')
  @SuccessResponse(204, 'Deleted')
  @Response(403, '`forbidden`: this token may not delete the game.')
  deleteGame(@Path() id: string, @RequestProp() token?: string): Promise<void> {
    return this.services.admin.deleteGame({ id, token });
  }
}
