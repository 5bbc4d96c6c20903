import type { GameKind } from '../contract/game';
import type { ScenarioList } from '../contract/grading';
import { listScenarios } from '../traces/scenarios/scenarios';
import { requireKnownSets } from './grading/knownSets';
import type * as tasks from './grading/tasks';
import { busy } from './problem';
import { RefusingPool } from './refusingPool';

const MAX_WAITING_CHARACTERS = 128 * 2 ** 20;

export class GradingService {
  private readonly thread = new RefusingPool<typeof tasks>('services/grading/tasks.js');
  private waitingCharacters = 0;

  scenarios(game: GameKind | undefined, set: string | undefined): ScenarioList {
    requireKnownSets('set', set);
    return { scenarios: listScenarios({ game, set }) };
  }

  /** JSON in, text out. No check runs on the calling thread, since a short request can be a long job. */
  async check(task: keyof typeof tasks, request: string): Promise<string> {
    if (this.waitingCharacters + request.length > MAX_WAITING_CHARACTERS) throw busy('Too many checks are waiting.');
    this.waitingCharacters += request.length;
    try {
      return await this.thread.run(task, request);
    } finally {
      this.waitingCharacters -= request.length;
    }
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}
