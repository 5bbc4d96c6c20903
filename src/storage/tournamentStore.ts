import { setImmediate } from 'node:timers/promises';
import type { Database } from './database';

/** `receiving` lasts while the entries are written, before anyone has the id. */
export type StoredStatus = 'receiving' | 'queued' | 'running' | 'finished' | 'failed';

export interface TournamentRecord {
  readonly id: string;
  readonly status: StoredStatus;
  readonly progress: number;
  readonly result: unknown;
}

/** An entry may be 84 KB, so they go a few at a time, with live moves in between. */
const ENTRIES_AT_ONCE = 8;
const LEASE_MS = 10_000;
const ABANDONED_AFTER_MS = 3600_000;
const UNFINISHED = { in: ['queued', 'running'] };

export class TournamentStore {
  constructor(private readonly database: Database) {}

  async create(id: string, entries: readonly unknown[]): Promise<void> {
    await this.database.run(async ({ tournament }) => {
      await tournament.deleteMany({
        where: { status: 'receiving', leaseUntil: { lt: Date.now() - ABANDONED_AFTER_MS } },
      });
      await tournament.create({ data: { id, status: 'receiving', progress: 0, leaseUntil: Date.now() } });
    });
    await inSlices(entries.length, async (from, to) => {
      const data = entries
        .slice(from, to)
        .map((entry, offset) => ({ tournamentId: id, position: from + offset, strategy: JSON.stringify(entry) }));
      await this.database.run(({ tournamentEntry }) => tournamentEntry.createMany({ data }));
    });
    await this.database.run(({ tournament }) =>
      tournament.updateMany({ where: { id }, data: { status: 'queued', leaseUntil: 0 } }),
    );
  }

  unfinishedCount(): Promise<number> {
    return this.database.run(({ tournament }) => tournament.count({ where: { status: UNFINISHED } }));
  }

  async find(id: string): Promise<TournamentRecord | undefined> {
    const row = await this.database.run(({ tournament }) => tournament.findUnique({ where: { id } }));
    if (!row) return undefined;
    return { id, status: row.status as StoredStatus, progress: row.progress, result: JSON.parse(row.result ?? 'null') };
  }

  /** Takes the oldest tournament that no other instance holds. Call it only while running none. */
  claim(runner: string): Promise<string | undefined> {
    // Alone on the database, this instance need not wait for its own lease from before a restart.
    const isFree = { status: UNFINISHED, leaseUntil: this.database.shared ? { lt: Date.now() } : undefined };
    return this.database.run(async ({ tournament }) => {
      const free = await tournament.findFirst({ where: isFree, select: { id: true }, orderBy: { id: 'asc' } });
      if (!free) return undefined;
      const data = { status: 'running', progress: 0, runner, leaseUntil: Date.now() + LEASE_MS };
      const { count } = await tournament.updateMany({ where: { ...isFree, id: free.id }, data });
      return count === 1 ? free.id : undefined;
    });
  }

  async entries(tournamentId: string): Promise<unknown[]> {
    const entries: unknown[] = [];
    await inSlices(await this.entryCount(tournamentId), async (gte, lt) => {
      const rows = await this.database.run(({ tournamentEntry }) =>
        tournamentEntry.findMany({ where: { tournamentId, position: { gte, lt } }, orderBy: { position: 'asc' } }),
      );
      entries.push(...rows.map((row): unknown => JSON.parse(row.strategy)));
    });
    return entries;
  }

  /** Renews the lease too. False if the tournament is no longer this runner's, or is gone. */
  reportProgress(id: string, runner: string, progress: number): Promise<boolean> {
    return this.updateHeld(id, runner, { progress, leaseUntil: Date.now() + LEASE_MS });
  }

  /** A null result is a failure. */
  async finish(id: string, runner: string, result: object | null): Promise<void> {
    await this.updateHeld(
      id,
      runner,
      result ? { status: 'finished', progress: 1, result: JSON.stringify(result) } : { status: 'failed' },
    );
  }

  async delete(id: string): Promise<void> {
    await this.database.run(({ tournament }) => tournament.deleteMany({ where: { id } }));
  }

  private entryCount(tournamentId: string): Promise<number> {
    return this.database.run(({ tournamentEntry }) => tournamentEntry.count({ where: { tournamentId } }));
  }

  private async updateHeld(
    id: string,
    runner: string,
    data: { status?: StoredStatus; progress?: number; leaseUntil?: number; result?: string },
  ): Promise<boolean> {
    const { count } = await this.database.run(({ tournament }) =>
      tournament.updateMany({ where: { id, runner, status: 'running' }, data }),
    );
    return count === 1;
  }
}

async function inSlices(count: number, work: (from: number, to: number) => Promise<void>): Promise<void> {
  for (let from = 0; from < count; from += ENTRIES_AT_ONCE) {
    await work(from, from + ENTRIES_AT_ONCE);
    await setImmediate();
  }
}
