import {
  Body,
  Get,
  Header,
  NoSecurity,
  Path,
  Post,
  RequestProp,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { ActionRequest, GameResult } from '../../contract/game';
import type { NewPigGame, PigGameView } from '../../contract/pig';
import { ServiceController } from '../ioc';

@Route('v1/pig-games')
@Tags('Pig')
@Security('bearer', ['game'])
@Security({})
export class PigController extends ServiceController {
  /**
   * Player 0 begins.
   * @summary Create a game
   */
  @Post()
  @NoSecurity()
  @SuccessResponse(201, 'Created')
  newPigGame(
    @Body() body: NewPigGame,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<PigGameView> {
    return this.located(this.services.pig.newGame(body, { token, key, client: this.client }));
  }

  /**
   * A 2 to 6 goes into the pot. A 1 empties the pot and passes the turn.
   * @summary Roll for the current player
   */
  @Post('{id}/roll')
  @Response(403, '`not-your-turn`.')
  @Response(409, '`game-over`, `script-exhausted`, `stale-version` or `game-too-long`.')
  roll(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<PigGameView> {
    return this.services.pig.roll({ id, token, key, client: this.client, ...body });
  }

  /**
   * Adds the pot to the current player's score, and passes the turn or wins the game.
   * @summary Bank the pot
   */
  @Post('{id}/hold')
  @Response(403, '`not-your-turn`.')
  @Response(409, '`must-roll-first`, `game-over`, `stale-version` or `game-too-long`.')
  hold(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<PigGameView> {
    return this.services.pig.hold({ id, token, key, client: this.client, ...body });
  }

  /** @summary Read the game */
  @Get('{id}')
  getPigGame(@Path() id: string, @RequestProp() token?: string): Promise<PigGameView> {
    return this.services.pig.get({ id, token });
  }

  /** @summary Read the scores and winners */
  @Get('{id}/result')
  getPigGameResult(@Path() id: string, @RequestProp() token?: string): Promise<GameResult> {
    return this.services.pig.getResult({ id, token });
  }
}
