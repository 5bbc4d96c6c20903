import { Conflict, StorageUnavailable } from '../../storage/database';
import type { GameReader } from '../../storage/gameReader';
import { Problem } from '../problem';
import type { BotPlayers } from './botPlayers';
import { awaitedFormality } from './clockReading';
import { Draft } from './draft';
import type { GameRepository } from './gameRepository';
import type { LiveGame } from './liveGame';

const GAMES_AT_ONCE = 100;
/** If the clocks could not be looked at for this long, then no player could move either. */
const OUTAGE_MS = 2000;
/** After an outage, a turn with less than this left starts afresh. */
const TIME_TO_COME_BACK_MS = 60_000;

/** Deadlines live in the database alone, so they outlast a restart and any instance may act on them. */
export class TurnClocks {
  private lookedAt = -Infinity;

  constructor(
    private readonly games: GameRepository,
    private readonly reader: GameReader,
    private readonly bots: BotPlayers,
  ) {}

  /**
   * Plays the overdue turns, unless the service has been away: stopped, frozen or without its database.
   * Returns whether more may be overdue.
   */
  async look(): Promise<boolean> {
    const ids = await this.reader.dueBy(Date.now(), GAMES_AT_ONCE);
    const { lookedAt } = this;
    this.lookedAt = Date.now();
    try {
      if (this.lookedAt - lookedAt > OUTAGE_MS) await this.makeUpForOutage();
      else await this.forEachDue(ids, this.lookedAt, (game) => this.timeOut(game));
    } catch (error) {
      // A database that can be read but not written is away too.
      if (error instanceof StorageUnavailable) this.lookedAt = lookedAt;
      throw error;
    }
    return ids.length === GAMES_AT_ONCE;
  }

  private async makeUpForOutage(): Promise<void> {
    const soon = Date.now() + TIME_TO_COME_BACK_MS;
    await this.forEachDue(await this.reader.dueBy(soon), soon, (game) =>
      this.games.postpone(game, Date.now() + (game.record.turnSeconds ?? 0) * 1000),
    );
    // The time that this took is no outage, unless it outlasted the turns that were left alone.
    const now = Date.now();
    if (now < soon) this.lookedAt = now;
  }

  private async timeOut(game: LiveGame): Promise<void> {
    const draft = Draft.continuing(game);
    const formality = awaitedFormality(game);
    if (formality) draft.apply(formality, [{ type: 'scoringTimedOut' }]);
    else await this.bots.standIn(draft);
    await this.bots.playAwaitedBots(draft);
    await this.games.commit(draft).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      // Its budget is spent. Left overdue, the game would stand in front of all the others.
      return this.games.postpone(game, Date.now() + Math.max(60, error.retryAfterSeconds ?? 0) * 1000);
    });
  }

  /** Works on each of the games whose deadline, once it is locked, is still `time` or earlier. */
  private async forEachDue(ids: string[], time: number, work: (game: LiveGame) => Promise<void>): Promise<void> {
    const workIfDue = async (id: string): Promise<void> => {
      const game = await this.games.load(id);
      if ((game.latest.deadline ?? Infinity) <= time) await work(game);
    };
    const results = await Promise.allSettled(ids.map((id) => this.games.exclusively(id, () => workIfDue(id))));
    for (const result of results) {
      // The player, another instance or a deletion may have come first.
      if (result.status === 'rejected' && !(result.reason instanceof Conflict || result.reason instanceof Problem))
        throw result.reason;
    }
  }
}
