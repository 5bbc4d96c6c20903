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
import type { MoveRequest, NewTurtleGame, RaceRequest, TurtleGameView } from '../../contract/turtles';
import { ServiceController } from '../ioc';

@Route('v1/turtle-games')
@Tags('Speeding Turtles')
@Security('bearer', ['game'])
@Security({})
export class TurtlesController extends ServiceController {
  /**
   * Puts all turtles on the start, draws the playing order, shuffles, and deals five cards each.
   * @summary Create a game
   */
  @Post()
  @NoSecurity()
  @SuccessResponse(201, 'Created')
  newGame(
    @Body() body: NewTurtleGame,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<TurtleGameView> {
    return this.located(this.services.turtles.newGame(body, { token, key, client: this.client }));
  }

  /**
   * The player draws a card if they hold fewer than five. Does nothing while a turn is open or the race is over.
   * @summary Open the next player's turn
   */
  @Post('{id}/rounds')
  @Response(403, '`not-your-turn`.')
  @Response(409, '`stale-version` or `game-too-long`.')
  newRound(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<TurtleGameView> {
    return this.services.turtles.newRound({ id, token, key, client: this.client, ...body });
  }

  /**
   * Moves the turtle with all those above it, and passes the turn. The card must be in `player.cards`.
   * @summary Play a card
   */
  @Post('{id}/moves')
  @Response(403, '`not-your-turn`.')
  @Response(409, '`round-not-started`, `card-not-in-hand`, `race-over`, `stale-version` or `game-too-long`.')
  makeMove(
    @Path() id: string,
    @Body() body: MoveRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<TurtleGameView> {
    return this.services.turtles.makeMove(
      { id, token, key, client: this.client, expectedVersion: body.expectedVersion },
      body.card,
    );
  }

  /**
   * Call it once a turtle has reached the finish. A second call does nothing.
   * @summary Give the race's point
   */
  @Post('{id}/win')
  @Response(409, '`race-not-over`, `stale-version` or `game-too-long`.')
  winGame(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<TurtleGameView> {
    return this.services.turtles.winGame({ id, token, key, client: this.client, ...body });
  }

  /**
   * Sets up the board and the cards again, and keeps the points. Before `winGame` it needs `{"abandon": true}`.
   * @summary Start another race
   */
  @Post('{id}/races')
  @Response(403, '`forbidden`: only the host may abandon a race.')
  @Response(409, '`race-not-over`, `win-not-claimed`, `stale-version` or `game-too-long`.')
  newRace(
    @Path() id: string,
    @Body() body?: RaceRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<TurtleGameView> {
    return this.services.turtles.newRace(
      { id, token, key, client: this.client, expectedVersion: body?.expectedVersion },
      body?.abandon,
    );
  }

  /** @summary Read the game */
  @Get('{id}')
  getTurtleGame(@Path() id: string, @RequestProp() token?: string): Promise<TurtleGameView> {
    return this.services.turtles.get({ id, token });
  }

  /** @summary Read the scores and winners */
  @Get('{id}/result')
  getResult(@Path() id: string, @RequestProp() token?: string): Promise<GameResult> {
    return this.services.turtles.getResult({ id, token });
  }
}
