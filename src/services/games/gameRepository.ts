import AsyncLock from 'async-lock';
import { LRUCache } from 'lru-cache';
import type { GameEvent } from '../../contract/events';
import type { Database, Notice } from '../../storage/database';
import type { GameReader } from '../../storage/gameReader';
import type { GameWriter } from '../../storage/gameWriter';
import type { GameRecord, ReceiptRecord } from '../../storage/records';
import { atMost } from '../../support/atMost';
import type { StorageBudget } from '../budget/storageBudget';
import { Problem } from '../problem';
import { isId } from '../secrets';
import type { Draft } from './draft';
import { eventsOf, hasEnded, revive, type LiveGame } from './liveGame';
import type { Watchers } from './watchers';

/**
 * Some 1,800 games of Pig. Games that are left unfinished keep it full, and V8 lets the heap grow to four times what is
 * live before it collects, so each megabyte here costs four.
 */
const CACHE_BYTES = 6 * 2 ** 20;

/** Games as they are on disk: loads them through a cache, commits drafts, and tells the watchers. */
export class GameRepository {
  private readonly locks = new AsyncLock({ maxPending: Infinity });
  private readonly cache = new LRUCache<string, LiveGame>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (game) => roughBytes(game.record),
  });
  /** Who pays for what a game's clock plays: whoever acted in it last, as far as this instance knows. */
  private readonly clockPayers = new LRUCache<string, string>(atMost(50_000));

  constructor(
    private readonly database: Pick<Database, 'shared'>,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly watchers: Watchers,
    private readonly budget: StorageBudget,
  ) {}

  get cachedCount(): number {
    return this.cache.size;
  }

  /** Runs a game's work one piece at a time, in order of arrival. `load`, `commit` and `postpone` must be called within this. */
  exclusively<T>(id: string, work: () => Promise<T>): Promise<T> {
    return this.locks.acquire(id, work);
  }

  async load(id: string): Promise<LiveGame> {
    const cached = this.cache.get(id);
    if (cached && !this.database.shared) return cached;
    const game = await (cached ? this.refreshed(cached) : this.stored(id));
    this.cache.set(id, game);
    if (!game) throw gameNotFound(id);
    return game;
  }

  /** For a reader. It takes the lock only to fill the cache, lest a slow load overwrite a newer commit. */
  async read(id: string): Promise<LiveGame> {
    const cached = this.cache.get(id);
    if (!cached) return this.exclusively(id, () => this.load(id));
    const game = this.database.shared ? await this.refreshed(cached) : cached;
    if (!game) throw gameNotFound(id);
    return game;
  }

  /** Reads past the cache, so that an export does not push out the games being played. */
  async stored(id: string): Promise<LiveGame | undefined> {
    const stored = isId(id) ? await this.reader.game(id) : undefined;
    return stored && revive(stored.record, stored.latest);
  }

  /** Returns the draft's events, once they are on disk. A turn that the clock plays has no `client`. */
  async commit(draft: Draft, client?: string, receipt?: ReceiptRecord): Promise<GameEvent[]> {
    const { game, actions } = draft;
    const { id } = game.record;
    if (actions.length === 0 && !receipt) return [];
    const change = draft.toChange(receipt);
    const payer = client ?? this.clockPayers.get(id) ?? 'turn clocks';
    try {
      await this.writer.commit(change, (bytes) => this.budget[change.created ? 'admit' : 'admitMove'](payer, bytes));
    } catch (error) {
      // The commit may have happened all the same, so only the database knows the state now.
      if (!(error instanceof Problem)) this.cache.delete(id);
      throw error;
    }
    if (game.record.turnSeconds !== null) this.clockPayers.set(id, payer);
    const events = eventsOf(game, actions);
    const ended = hasEnded(game);
    this.cache.set(id, ended ? undefined : game);
    if (events.length > 0) this.watchers.publish(id, { events, next: game.latest.lastSeq, ended });
    return events;
  }

  /** Adds no version, so that a move that was chosen before an outage still fits after it. */
  async postpone({ record: { id }, latest: { deadline: from } }: LiveGame, to: number): Promise<void> {
    if (from === null) return;
    try {
      await this.writer.commit({ gameId: id, actions: [], postponed: { from, to } });
    } finally {
      this.cache.delete(id);
    }
  }

  delete(id: string): Promise<void> {
    return this.exclusively(id, async () => {
      try {
        await this.writer.commit({ gameId: id, actions: [], deleted: true });
      } finally {
        this.heard({ gameId: id, lastSeq: null });
      }
    });
  }

  heard(notice: Notice): void {
    if (notice.lastSeq === null) this.cache.delete(notice.gameId);
    this.watchers.heard(notice);
  }

  private async refreshed(cached: LiveGame): Promise<LiveGame | undefined> {
    const latest = await this.reader.latest(cached.record.id, cached.latest.version);
    const isSame = latest?.version === cached.latest.version && latest.deadline === cached.latest.deadline;
    return latest && (isSame ? cached : revive(cached.record, latest));
  }
}

export function gameNotFound(id: string): Problem {
  const shown = JSON.stringify(id.slice(0, 40));
  return new Problem(
    'game-not-found',
    `There is no game ${shown}. Use the "id" from the answer that created the game.`,
  );
}

function roughBytes({ players, script, settings }: GameRecord): number {
  const diceEach = 'dice' in settings ? Number(settings.dice) : 1;
  return 2500 + players.length * (400 + 80 * diceEach) + 8 * (script.rolls?.length ?? 0);
}
