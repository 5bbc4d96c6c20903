import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import path from 'node:path';
import { PRIVATE_FILE } from '../../support/privateFiles';

const SPARE_BYTES = 2 * 2 ** 20;

/** Holds a little disk beside the database, as on a full disk SQLite can neither start nor delete. */
export class SpareFile {
  private readonly file: string;

  constructor(databaseFile: string) {
    this.file = `${databaseFile}.spare`;
  }

  freeOnDisk(): number {
    const { bavail, bsize } = statfsSync(path.dirname(this.file));
    return bavail * bsize;
  }

  /** Returns whether the disk is short of room. */
  releaseIfNeeded(): boolean {
    const isNeeded = this.freeOnDisk() < SPARE_BYTES;
    if (isNeeded) rmSync(this.file, { force: true });
    return isNeeded;
  }

  /** Leaves half of a scarce disk for moves. The bytes are random, lest a compressing file system hold nothing. */
  refill(): void {
    const missing = SPARE_BYTES - (statSync(this.file, { throwIfNoEntry: false })?.size ?? 0);
    try {
      if (missing > 0)
        appendFileSync(this.file, randomBytes(Math.min(missing, this.freeOnDisk() / 2)), { mode: PRIVATE_FILE });
    } catch {
      // Something else took the room first, and the next refill tries again.
    }
  }
}
