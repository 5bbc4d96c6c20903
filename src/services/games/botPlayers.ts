import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { RandomSource } from '../../rules/chance/chance';
import { JavaRandom } from '../../rules/chance/javaRandom';
import type { Fact } from '../../rules/facts';
import type { PigState } from '../../rules/pig/pig';
import type { Action } from '../../rules/rulebook';
import type { TurtlesState } from '../../rules/turtles/state';
import type { PigBot, TurtleBot } from '../../strategy/bots/names';
import { pigBotAction } from '../../strategy/bots/pigBots';
import { turtleBotAction } from '../../strategy/bots/turtleBots';
import type { PigWorkers } from '../pigWorkers/pigWorkers';
import { secureRandom } from '../secrets';
import type { Draft } from './draft';
import type { LiveGame } from './liveGame';

/** A long run of bots lets other requests in this often. */
const ACTIONS_BETWEEN_PAUSES = 200;

export class BotPlayers {
  constructor(private readonly workers: Pick<PigWorkers, 'solution'>) {}

  /** Plays on until a person must act, or nobody. */
  async playAwaitedBots(draft: Draft): Promise<void> {
    const { players } = draft.game.record;
    const awaitedBot = (): string | null | undefined => players[draft.awaitedPlayer ?? -1]?.bot;
    let random: RandomSource | undefined;
    for (let bot = awaitedBot(); bot; bot = awaitedBot()) {
      draft.apply(await this.choose(bot, draft.game, (random ??= randomFor(draft.game))));
      if (draft.actions.length % ACTIONS_BETWEEN_PAUSES === 0) await setImmediate();
    }
  }

  /** Plays the rest of the turn of a person who has run out of time. */
  async standIn(draft: Draft): Promise<void> {
    const playerId = draft.awaitedPlayer;
    if (playerId === null) return;
    const bot = draft.game.record.kind === 'pig' ? 'holdAt20' : 'smart';
    const random = randomFor(draft.game);
    for (let preface: Fact[] = [{ type: 'timedOut', playerId }]; draft.awaitedPlayer === playerId; preface = []) {
      draft.apply(await this.choose(bot, draft.game, random), preface);
    }
  }

  private async choose(bot: string, { record, state }: LiveGame, random: RandomSource): Promise<Action> {
    if (record.kind === 'turtles') return turtleBotAction(bot as TurtleBot, state as TurtlesState, random);
    const solution = bot === 'optimal' ? await this.workers.solution() : undefined;
    return pigBotAction(bot as PigBot, state as PigState, random, solution);
  }
}

/** Apart from the game's own chance, yet repeatable with its seed. Hashed, as close seeds begin alike. */
function randomFor({ record: { script }, latest }: LiveGame): RandomSource {
  if (script.seed === undefined) return secureRandom;
  return JavaRandom.fromSeed(hash('sha256', `${script.seed} ${latest.version}`, 'buffer').readUIntBE(0, 6));
}
