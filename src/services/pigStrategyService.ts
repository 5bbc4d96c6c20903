import type { Advice, AdviceQuery, Evaluation } from '../contract/pigAnalysis';
import type { EvaluationRequest } from '../contract/pigStrategy';
import { adviceProblem, advise } from '../strategy/pig/advice';
import { TooManyEvaluations, type PigWorkers } from './pigWorkers/pigWorkers';
import { busy, refuseIfAny } from './problem';

export class PigStrategyService {
  constructor(private readonly workers: PigWorkers) {}

  async advise(query: AdviceQuery): Promise<Advice> {
    refuseIfAny([adviceProblem(query)]);
    return advise(await this.workers.solution(), query);
  }

  async evaluate({ strategy, opponent }: EvaluationRequest): Promise<Evaluation> {
    try {
      return await this.workers.evaluate(strategy, opponent);
    } catch (error) {
      throw error instanceof TooManyEvaluations ? busy('Too many evaluations are waiting.') : error;
    }
  }
}
