import {
  Body,
  Delete,
  Example,
  Extension,
  Get,
  Path,
  Post,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Advice, Evaluation } from '../../contract/pigAnalysis';
import type { EvaluationRequest, NewTournament, TournamentView } from '../../contract/pigStrategy';
import { ServiceController } from '../ioc';

@Route('v1/pig')
@Tags('Pig strategy')
export class PigStrategyController extends ServiceController {
  /**
   * For two players and a goal up to 100.
   * @summary Roll or hold?
   * @param score The banked score of the player on turn.
   * @isInt score
   * @example score 41
   * @isInt opponentScore
   * @example opponentScore 49
   * @isInt pot
   * @example pot 22
   * @param goal 100 if left out.
   * @isInt goal
   */
  @Get('advice')
  @Example<Advice>({ action: 'hold', winProbability: 0.6023, ifRoll: 0.6022, ifHold: 0.6023 })
  getAdvice(
    @Query() score: number,
    @Query() opponentScore: number,
    @Query() pot: number,
    @Query() goal?: number,
  ): Promise<Advice> {
    return this.services.pigStrategy.advise({ score, opponentScore, pot, goal });
  }

  /** @summary Compute a strategy's exact chances and costliest mistakes */
  @Post('evaluations')
  @Example<Evaluation>({
    winProbability: 0.46,
    whenFirst: 0.492,
    whenSecond: 0.429,
    costliestMistakes: [
      {
        score: 0,
        opponentScore: 0,
        pot: 20,
        action: 'hold',
        bestAction: 'roll',
        loss: 0.001,
        timesPerGame: 0.1,
        cost: 0.0001,
      },
    ],
  })
  evaluateStrategy(@Body() body: EvaluationRequest): Promise<Evaluation> {
    return this.services.pigStrategy.evaluate(body);
  }

  /**
   * Every pair is computed exactly, in the background. Read the tournament until it is `finished`.
   * @summary Start a contest of strategies
   */
  @Post('tournaments')
  @Security('bearer', ['admin'])
  @SuccessResponse(202, 'Queued')
  @Extension('x-max-body-bytes', 33554432)
  newTournament(@Body() body: NewTournament): Promise<TournamentView> {
    return this.located(this.services.tournaments.create(body, this.client));
  }

  /** @summary Read a contest's progress or ranking */
  @Get('tournaments/{id}')
  @Response(404, '`tournament-not-found`.')
  getTournament(@Path() id: string): Promise<TournamentView> {
    return this.services.tournaments.get(id);
  }

  /** @summary Delete a contest, stopping it if it runs */
  @Delete('tournaments/{id}')
  @Security('bearer', ['admin'])
  @SuccessResponse(204, 'Deleted')
  @Response(404, '`tournament-not-found`.')
  deleteTournament(@Path() id: string): Promise<void> {
    return this.services.tournaments.delete(id);
  }
}
