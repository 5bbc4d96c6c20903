import { Batcher, type Waiter } from './batcher';
import { RowLocked, StorageUnavailable, type Database, type Notice } from './database';
import type { Change } from './records';
import { writeChanges } from './writeChanges';

/** Also keeps a group's notices within one PostgreSQL notification. */
const MAX_GROUP = 200;

/** Commits the changes of all waiting requests together, so that they share one flush to disk. */
export class GameWriter {
  private readonly groups = new Batcher<Change, void>(MAX_GROUP, (group) => this.commitGroup(group.sort(byGame)));
  private readonly probes = new Batcher<void, void>(Infinity, async (callers) => {
    await this.probe();
    for (const caller of callers) caller.resolve();
  });
  private failing = false;

  constructor(private readonly database: Database) {}

  /** Resolves once the change is on disk. At most one change of a game may wait at a time. */
  commit(change: Change): Promise<void> {
    return this.groups.add(change);
  }

  /** Fails unless the database takes writes. Callers share one probe, as each may wait on a lock. */
  checkHealth(): Promise<void> {
    return this.probes.add();
  }

  /** Changes nothing, and only after a failed write does it touch the disk. */
  private async probe(): Promise<void> {
    await this.database.transaction(async (sql) => {
      // Larger than a page, so that it needs new space as a move may.
      if (this.failing) await sql.execute('INSERT INTO "Setting" VALUES (?, ?)', ['probe', ' '.repeat(32_000)]);
      await sql.execute('DELETE FROM "Setting" WHERE "name" = ?', ['probe']);
    });
    this.failing = false;
  }

  private async commitGroup(group: Waiter<Change, void>[]): Promise<void> {
    const changes = group.map((waiter) => waiter.input);
    try {
      await this.database.transaction(async (sql) => {
        await writeChanges(sql, changes);
        await this.database.announce(sql, changes.flatMap(noticesOf));
      });
    } catch (error) {
      const isOutage = error instanceof StorageUnavailable && !(error instanceof RowLocked);
      this.failing ||= isOutage;
      if (isOutage || group.length === 1) return group.forEach((waiter) => waiter.reject(error));
      // One game's fault must not fail the others, and halving finds it in few commits.
      const half = group.length >> 1;
      await this.commitGroup(group.slice(0, half));
      return this.commitGroup(group.slice(half));
    }
    this.failing = false;
    for (const waiter of group) waiter.resolve();
  }
}

/** Instances that take their row locks in one order do not deadlock. */
function byGame(a: Waiter<Change, void>, b: Waiter<Change, void>): number {
  return a.input.gameId < b.input.gameId ? -1 : 1;
}

function noticesOf({ gameId, actions, deleted, created }: Change): Notice[] {
  if (deleted) return [{ gameId, lastSeq: null }];
  const last = actions.at(-1);
  return last && !created ? [{ gameId, lastSeq: last.lastSeq }] : [];
}
