import { Batcher, type Waiter } from './batcher';
import { StorageUnavailable, type Database, type Notice } from './database';
import type { Change } from './records';
import { writeChanges } from './writeChanges';

/** Also keeps a group's notices within one PostgreSQL notification. */
const MAX_GROUP = 200;

/** Commits the changes of all waiting requests together, so that they share one flush to disk. */
export class GameWriter {
  private readonly groups = new Batcher<Change, void>(MAX_GROUP, (group) => this.commitGroup(group.sort(byGame)));
  private failing = false;

  constructor(private readonly database: Database) {}

  /** Resolves once the change is on disk. At most one change of a game may wait at a time. */
  commit(change: Change): Promise<void> {
    return this.groups.add(change);
  }

  /** Fails unless the database takes writes. Only after a failed write does it try a real one. */
  async checkHealth(): Promise<void> {
    await this.database.transaction(async (sql) => {
      await sql.query('SELECT "name" FROM "Setting" LIMIT 1');
      if (!this.failing) return;
      // Larger than a page, so that it needs new space as a move may.
      await sql.execute('INSERT INTO "Setting" VALUES (?, ?)', ['probe', ' '.repeat(32_000)]);
      await sql.execute('DELETE FROM "Setting" WHERE "name" = ?', ['probe']);
    });
    this.failing = false;
  }

  private async commitGroup(group: Waiter<Change, void>[]): Promise<void> {
    const changes = group.map((waiter) => waiter.input);
    try {
      await this.database.transaction(async (sql) => {
        await writeChanges(sql, changes);
        if (this.database.shared) await this.database.announce(sql, changes.flatMap(noticesOf));
      });
    } catch (error) {
      if (error instanceof StorageUnavailable) this.failing = true;
      if (error instanceof StorageUnavailable || group.length === 1)
        return group.forEach((waiter) => waiter.reject(error));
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
