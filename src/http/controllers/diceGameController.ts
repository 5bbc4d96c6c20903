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
import type { DiceGameView, GuessRequest, NewDiceGame } from '../../contract/dice';
import type { GameResult } from '../../contract/game';
import { ServiceController } from '../ioc';

@Route('v1/dice-games')
@Tags('DiceGame')
@Security('bearer', ['game'])
@Security({})
export class DiceGameController extends ServiceController {
  /**
   * One player guesses a die, or the sum of several, for a number of rounds.
   * @summary Create a game
   */
  @Post()
  @NoSecurity()
  @SuccessResponse(201, 'Created')
  newDiceGame(
    @Body() body: NewDiceGame,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<DiceGameView> {
    return this.located(this.services.diceGame.newGame(body, { token, key, client: this.client }));
  }

  /**
   * Plays one round. A correct guess is one point.
   * @summary Guess and roll
   */
  @Post('{id}/guesses')
  @Response(409, '`game-over`, `script-exhausted`, `stale-version` or `game-too-long`.')
  guess(
    @Path() id: string,
    @Body() body: GuessRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<DiceGameView> {
    return this.services.diceGame.guess(
      { id, token, key, client: this.client, expectedVersion: body.expectedVersion },
      body.guess,
    );
  }

  /** @summary Read the game */
  @Get('{id}')
  getDiceGame(@Path() id: string, @RequestProp() token?: string): Promise<DiceGameView> {
    return this.services.diceGame.get({ id, token });
  }

  /** @summary Read the scores and winners */
  @Get('{id}/result')
  getDiceGameResult(@Path() id: string, @RequestProp() token?: string): Promise<GameResult> {
    return this.services.diceGame.getResult({ id, token });
  }
}
