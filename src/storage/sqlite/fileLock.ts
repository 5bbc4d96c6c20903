import { statSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { realPlace } from '../../support/samePlace';
import { takeProcessLock } from './processLock';

/** Smaller files are checked in full at every start, as that takes a moment only. */
const ALWAYS_CHECKED_BYTES = 32n * 2n ** 20n;

/** Keeps a database file for this process. The lock's own file notes how the database was left. */
export class FileLock {
  private readonly side: Sqlite.Database;

  constructor(private readonly file: string) {
    this.side = takeProcessLock(`${realPlace(file)}.lock`, file);
    this.side.exec('CREATE TABLE IF NOT EXISTS LastStop (fingerprint)');
  }

  /** Whether this is a large file that nothing has touched since a clean stop, and so needs no full check. */
  isAsLeft(): boolean {
    const fingerprint = this.fingerprint();
    return fingerprint !== null && fingerprint === this.side.prepare('SELECT fingerprint FROM LastStop').pluck().get();
  }

  /** Call with the database closed. */
  releaseAfterUse(): void {
    try {
      this.side.exec('DELETE FROM LastStop').prepare('INSERT INTO LastStop VALUES (?)').run(this.fingerprint());
      this.side.exec('COMMIT');
    } catch {
      // Without the note, the next start checks the whole file.
    }
    this.release();
  }

  release(): void {
    this.side.close();
  }

  private fingerprint(): string | null {
    const { size, ino, ctimeNs } = statSync(this.file, { bigint: true });
    const hasLog = Boolean(statSync(`${this.file}-wal`, { throwIfNoEntry: false })?.size);
    return size < ALWAYS_CHECKED_BYTES || hasLog ? null : [size, ino, ctimeNs].join();
  }
}
