import { Conflict } from '../../storage/database';
import type { GameReader } from '../../storage/gameReader';
import { Problem } from '../problem';
import type { BotPlayers } from './botPlayers';
import { Draft } from './draft';
import type { GameRepository } from './gameRepository';

const GAMES_AT_ONCE = 100;

/** Deadlines live in the database alone, so they outlast a restart and any instance may act on them. */
export class TurnClocks {
  constructor(
    private readonly games: GameRepository,
    private readonly reader: GameReader,
    private readonly bots: BotPlayers,
  ) {}

  /** Returns whether more may be overdue. */
  async playOverdueTurns(): Promise<boolean> {
    const ids = await this.reader.overdue(Date.now(), GAMES_AT_ONCE);
    const results = await Promise.allSettled(ids.map((id) => this.games.exclusively(id, () => this.playIfOverdue(id))));
    for (const result of results) {
      // The player, another instance or a deletion may have come first.
      if (result.status === 'rejected' && !(result.reason instanceof Conflict || result.reason instanceof Problem))
        throw result.reason;
    }
    return ids.length === GAMES_AT_ONCE;
  }

  private async playIfOverdue(id: string): Promise<void> {
    const game = await this.games.load(id);
    if ((game.latest.deadline ?? Infinity) > Date.now()) return;
    const draft = Draft.continuing(game);
    await this.bots.standIn(draft);
    await this.bots.playAwaitedBots(draft);
    await this.games.commit(draft);
  }
}
