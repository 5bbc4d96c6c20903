import { statfsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Client, Database } from '../database';
import { DELETED, type Space, type SpaceReading } from '../space';
import { PageWiper } from './pageWiper';
import { SpareFile } from './spareFile';

/** No game can have an empty label, so its index finds the deleted ones. */
const TOMBSTONE = { status: DELETED, label: '' };
const MOST_ROWS_AT_ONCE = 1000;
/** A deleted row may change a table's page, an index's and their neighbours, and each goes to the write-ahead log. */
const LOG_BYTES_A_ROW = 16_384;

/** Deleting takes as much write-ahead log as it frees, so a game is first hidden, and then removed in slices. */
export class SqliteSpace implements Space {
  private readonly inTurn = pLimit(1);
  private readonly spare: SpareFile;
  private readonly wiper: PageWiper;
  /** An earlier run may have stopped before its scrub. */
  private needsScrub = true;

  constructor(private readonly database: Pick<Database, 'location' | 'run' | 'transaction'>) {
    this.spare = new SpareFile(database.location);
    this.wiper = new PageWiper(database.location);
  }

  /** Also settles the log: what the file has yet to take from it could outgrow the spare file. */
  async measure(): Promise<SpaceReading> {
    await this.checkpoint('PASSIVE');
    const [pages] = await this.database.run(
      (client) => client.$queryRaw<Record<'used' | 'unused', bigint>[]>`
        SELECT (page_count - freelist_count) * page_size AS used, freelist_count * page_size AS unused
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    );
    const [usedBytes, unusedBytes] = [Number(pages?.used), Number(pages?.unused)];
    const { bavail, blocks, bsize } = statfsSync(this.database.location);
    return { usedBytes, disk: { freeBytes: bavail * bsize + unusedBytes, totalBytes: blocks * bsize } };
  }

  async deleteGames({ game, player, clock }: Client, ids: string[]): Promise<void> {
    await game.updateMany({ where: { id: { in: ids } }, data: { ...TOMBSTONE, creationKey: null } });
    await player.deleteMany({ where: { gameId: { in: ids } } });
    await clock.deleteMany({ where: { gameId: { in: ids } } });
  }

  reclaiming(deletion?: () => Promise<unknown>): Promise<void> {
    return this.inTurn(async () => {
      this.needsScrub ||= deletion !== undefined;
      const isDiskFull = this.spare.releaseIfNeeded();
      try {
        if (isDiskFull) await this.checkpoint('TRUNCATE');
        await deletion?.();
        let slices = 0;
        for (; await this.removeSlice(); slices++) await setImmediate();
        if (slices > 1 || isDiskFull) await this.checkpoint('TRUNCATE');
      } finally {
        this.spare.refill();
      }
    });
  }

  scrub(): Promise<void> {
    return this.inTurn(async () => {
      if (this.needsScrub) await this.wiper.wipe(this.database);
      this.needsScrub = false;
    });
  }

  /** Call with the database closed. */
  close(): void {
    this.wiper.close();
  }

  /** Returns whether more may be left. */
  private async removeSlice(): Promise<boolean> {
    const limit = Math.min(MOST_ROWS_AT_ONCE, Math.ceil((this.spare.freeOnDisk() + 1) / LOG_BYTES_A_ROW));
    const found = await this.database.run(({ game }) =>
      game.findMany({ where: TOMBSTONE, select: { id: true }, take: Math.ceil(limit / 4) }),
    );
    if (found.length === 0) return false;
    const ids = { in: found.map(({ id }) => id) };
    if (limit < MOST_ROWS_AT_ONCE) await this.checkpoint('PASSIVE');
    await this.database.transaction(async ({ action, receipt, game }) => {
      let left = limit;
      left -= (await action.deleteMany({ where: { gameId: ids }, limit: left })).count;
      if (left > 0) left -= (await receipt.deleteMany({ where: { gameId: ids }, limit: left })).count;
      if (left > 0) await game.deleteMany({ where: { id: ids } });
    });
    return true;
  }

  /** Moves the write-ahead log into the file. If a reader or a full disk prevents it, the log keeps everything. */
  private async checkpoint(mode: 'PASSIVE' | 'TRUNCATE'): Promise<void> {
    await this.database.run((client) => client.$queryRawUnsafe(`PRAGMA wal_checkpoint(${mode})`).catch(() => []));
  }
}
