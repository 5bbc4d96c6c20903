import { setImmediate } from 'node:timers/promises';
import type { Database } from './database';
import { JobQueue, TO_CLAIM, UNFINISHED, type JobStatus, type JobTable } from './jobQueue';
import { scrubIfPossible } from './scrubIfPossible';

/** `receiving` lasts while the entries are written, before anyone has the id. */
export type StoredStatus = 'receiving' | JobStatus;

export interface TournamentRecord {
  readonly id: string;
  readonly status: StoredStatus;
  readonly progress: number;
  readonly result: unknown;
}

/** An entry may be 84 KB, so they go a few at a time, with live moves in between. */
const ENTRIES_AT_ONCE = 4;
const ABANDONED_AFTER_MS = 3600_000;

const OLDEST_FIRST: JobTable = {
  first: ({ tournament }, where) => tournament.findFirst({ where, select: TO_CLAIM, orderBy: { id: 'asc' } }),
  update: ({ tournament }, change) => tournament.updateMany(change),
};

export class TournamentStore {
  readonly queue: JobQueue;

  constructor(
    private readonly database: Database,
    runner: string,
  ) {
    this.queue = new JobQueue(database, OLDEST_FIRST, runner);
  }

  async create(id: string, entries: readonly unknown[]): Promise<void> {
    await this.database.run(async ({ tournament }) => {
      await tournament.deleteMany({
        where: { status: 'receiving', leaseUntil: { lt: Date.now() - ABANDONED_AFTER_MS } },
      });
      await tournament.create({ data: { id, status: 'receiving', progress: 0, leaseUntil: Date.now() } });
    });
    await inSlices(entries.length, async (from, to) => {
      const rows = entries
        .slice(from, to)
        .map((entry, offset) => ({ tournamentId: id, position: from + offset, strategy: JSON.stringify(entry) }));
      await this.database.run(({ tournamentEntry }) => tournamentEntry.createMany({ data: rows }));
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

  /** The entries go a few at a time, as deleting takes as much write-ahead log as it frees. */
  async delete(id: string): Promise<void> {
    await this.database.space.reclaiming(async () => {
      // Hides it, and stops its runner. Should this be cut off, it is cleared away as an abandoned one.
      const data = { status: 'receiving', leaseUntil: 0 };
      await this.database.run(({ tournament }) => tournament.updateMany({ where: { id }, data }));
      await inSlices(await this.entryCount(id), async (_from, lt) => {
        const where = { tournamentId: id, position: { lt } };
        await this.database.run(({ tournamentEntry }) => tournamentEntry.deleteMany({ where }));
      });
      await this.database.run(({ tournament }) => tournament.deleteMany({ where: { id } }));
    });
    await scrubIfPossible(this.database.space);
  }

  private entryCount(tournamentId: string): Promise<number> {
    return this.database.run(({ tournamentEntry }) => tournamentEntry.count({ where: { tournamentId } }));
  }
}

async function inSlices(count: number, work: (from: number, to: number) => Promise<void>): Promise<void> {
  for (let from = 0; from < count; from += ENTRIES_AT_ONCE) {
    await work(from, from + ENTRIES_AT_ONCE);
    await setImmediate();
  }
}
