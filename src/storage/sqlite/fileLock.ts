import { existsSync, realpathSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { UserError } from '../../support/userError';
import { driverFault } from '../driverErrors';

/** Smaller files are checked in full at every start, as that takes a moment only. */
const ALWAYS_CHECKED_BYTES = 32n * 2n ** 20n;

/** An open transaction on a side file: the system lets go of its lock however the process ends. */
export class FileLock {
  private readonly side: Sqlite.Database;

  constructor(private readonly file: string) {
    this.side = new Sqlite(`${existsSync(file) ? realpathSync(file) : file}.lock`, { timeout: 500 });
    try {
      this.side.exec(
        'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; CREATE TABLE IF NOT EXISTS LastStop (fingerprint)',
      );
    } catch (error) {
      this.side.close();
      if (driverFault(error).code !== 'SQLITE_BUSY')
        throw new UserError(`Cannot lock ${this.side.name}: ${driverFault(error).message}.`);
      throw new UserError(`Another referee is already using ${file}. Stop it first.`);
    }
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
