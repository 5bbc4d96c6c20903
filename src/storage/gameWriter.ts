import { batcher } from './batcher';
import { RowLocked, StorageUnavailable, type Database, type Notice } from './database';
import type { Change } from './records';
import { encodeChange, writeChanges, type EncodedChange } from './writeChanges';

/** Commits the changes of all waiting requests together, so that they share one flush to disk. */
export class GameWriter {
  private readonly groups = batcher<EncodedChange, void>((group) => this.commitGroup(group));
  private lastCommit: Promise<void> | undefined;
  private probing: Promise<void> | undefined;
  private failing = false;

  constructor(private readonly database: Database) {}

  /**
   * Resolves once the change is on disk, unless `admit` throws on hearing its size.
   * At most one change of a game may wait at a time.
   */
  commit(change: Change, admit?: (bytes: number) => void): Promise<void> {
    const encoded = encodeChange(change);
    admit?.(encoded.bytes);
    return (this.lastCommit = this.groups.load(encoded));
  }

  /** Resolves once the changes that are waiting now have been written, or have failed. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.lastCommit]);
  }

  /** Fails unless the database takes writes. Callers share one probe, as each may wait on a lock. */
  checkHealth(): Promise<void> {
    return (this.probing ??= this.probe().finally(() => (this.probing = undefined)));
  }

  /** Changes nothing, and only after a failed write does it touch the disk. */
  private async probe(): Promise<void> {
    await this.database.transaction(async ({ setting }) => {
      // Larger than a page, so that it needs new space as a move may.
      if (this.failing) await setting.create({ data: { name: 'probe', value: ' '.repeat(32_000) } });
      await setting.deleteMany({ where: { name: 'probe' } });
    });
    this.failing = false;
  }

  /** Returns each change's error, if it has one. */
  private async commitGroup(group: readonly EncodedChange[]): Promise<(Error | void)[]> {
    const changes = group.map(({ change }) => change);
    try {
      await this.database.transaction(async (client) => {
        await writeChanges(client, group.toSorted(byGame));
        const deleted = changes.filter((change) => change.deleted).map(({ gameId }) => gameId);
        if (deleted.length > 0) await this.database.space.deleteGames(client, deleted);
        await this.database.announce(client, changes.flatMap(noticesOf));
      });
    } catch (error) {
      const isOutage = error instanceof StorageUnavailable && !(error instanceof RowLocked);
      this.failing ||= isOutage;
      if (isOutage || changes.length === 1) return changes.map(() => error as Error);
      // One game's fault must not fail the others, and halving finds it in few commits.
      const half = changes.length >> 1;
      return [...(await this.commitGroup(group.slice(0, half))), ...(await this.commitGroup(group.slice(half)))];
    }
    this.failing = false;
    return changes.map(() => undefined);
  }
}

/** Instances that take their row locks in one order do not deadlock. */
function byGame(a: EncodedChange, b: EncodedChange): number {
  return a.change.gameId < b.change.gameId ? -1 : 1;
}

function noticesOf({ gameId, actions, deleted, created }: Change): Notice[] {
  if (deleted) return [{ gameId, lastSeq: null }];
  const last = actions.at(-1);
  return last && !created ? [{ gameId, lastSeq: last.lastSeq }] : [];
}
