import type { ClockAnswer } from '../contract/clock';
import type { GameCall, GameRunner, GameSnapshot } from './games/gameRunner';
import { clockView } from './games/views';

/** Lets the host of any game stop and start its turn clock. */
export class ClockService {
  constructor(private readonly runner: GameRunner) {}

  async pause(call: GameCall): Promise<ClockAnswer> {
    return answerOf(await this.runner.switchClock(call, 'clockPaused'));
  }

  async resume(call: GameCall): Promise<ClockAnswer> {
    return answerOf(await this.runner.switchClock(call, 'clockResumed'));
  }
}

function answerOf({ game, events }: GameSnapshot): ClockAnswer {
  return { id: game.record.id, version: game.latest.version, ...clockView(game), events };
}
