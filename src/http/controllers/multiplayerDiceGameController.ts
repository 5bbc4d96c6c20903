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
import type { MultiplayerDiceGameView, NewMultiplayerDiceGame } from '../../contract/dice';
import type { ActionRequest, GameResult } from '../../contract/game';
import { ServiceController } from '../ioc';

@Route('v1/multiplayer-dice-games')
@Tags('MultiplayerDiceGame')
@Security('bearer', ['game'])
@Security({})
export class MultiplayerDiceGameController extends ServiceController {
  /**
   * Everyone with the highest score after the last round wins.
   * @summary Create a game
   */
  @Post()
  @NoSecurity()
  @SuccessResponse(201, 'Created')
  newMultiplayerDiceGame(
    @Body() body: NewMultiplayerDiceGame,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<MultiplayerDiceGameView> {
    return this.located(this.services.multiplayerDiceGame.newGame(body, { token, key, client: this.client }));
  }

  /**
   * Each player in turn rolls all their dice and scores the sum.
   * @summary Play a whole round
   */
  @Post('{id}/turns')
  @Response(409, '`game-over`, `script-exhausted`, `stale-version` or `game-too-long`.')
  takeTurn(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<MultiplayerDiceGameView> {
    return this.services.multiplayerDiceGame.takeTurn({ id, token, key, client: this.client, ...body });
  }

  /** @summary Read the game */
  @Get('{id}')
  getMultiplayerDiceGame(@Path() id: string, @RequestProp() token?: string): Promise<MultiplayerDiceGameView> {
    return this.services.multiplayerDiceGame.get({ id, token });
  }

  /** @summary Read the scores and winners */
  @Get('{id}/result')
  getMultiplayerDiceGameResult(@Path() id: string, @RequestProp() token?: string): Promise<GameResult> {
    return this.services.multiplayerDiceGame.getResult({ id, token });
  }
}
