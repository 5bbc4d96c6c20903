import { hash } from 'node:crypto';
import type { RandomSource } from '../../rules/chance/chance';
import { JavaRandom } from '../../rules/chance/javaRandom';
import type { CommonFact } from '../../rules/facts';
import type { Solver } from '../../strategy/bots/gameBots';
import { BOTS } from '../../strategy/bots/registry';
import { Pace } from '../pace';
import { secureRandom } from '../secrets';
import type { Draft } from './draft';
import type { LiveGame } from './liveGame';

/** Storing and answering the bots' actions, all at once, takes about three times as long as playing them. */
const PACE_WEIGHT = 4;

export class BotPlayers {
  constructor(private readonly solver: Solver) {}

  /** Plays on until a person must act, or nobody. */
  async playAwaitedBots(draft: Draft): Promise<void> {
    const { players, kind } = draft.game.record;
    const bots = BOTS[kind];
    const awaitedBot = (): string | null | undefined => players[draft.awaitedPlayer ?? -1]?.bot;
    let random: RandomSource | undefined;
    const pace = new Pace(PACE_WEIGHT);
    for (let bot = awaitedBot(); bots && bot; bot = awaitedBot()) {
      draft.apply(await bots.choose(bot, draft.game.state, (random ??= randomFor(draft.game)), this.solver));
      await pace.rest();
    }
  }

  /** Plays the rest of the turn of a person who has run out of time. */
  async standIn(draft: Draft): Promise<void> {
    const playerId = draft.awaitedPlayer;
    const bots = BOTS[draft.game.record.kind];
    if (playerId === null || !bots) return;
    const random = randomFor(draft.game);
    for (let preface: CommonFact[] = [{ type: 'timedOut', playerId }]; draft.awaitedPlayer === playerId; preface = []) {
      draft.apply(await bots.choose(bots.standIn, draft.game.state, random, this.solver), preface);
    }
  }
}

/** Apart from the game's own chance, yet repeatable with its seed. Hashed, as close seeds begin alike. */
function randomFor({ record: { script }, latest }: LiveGame): RandomSource {
  if (script.seed === undefined) return secureRandom;
  return JavaRandom.fromSeed(hash('sha256', `${script.seed} ${latest.version}`, 'buffer').readUIntBE(0, 6));
}
