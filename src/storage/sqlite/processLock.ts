import Sqlite from 'better-sqlite3';
import { makePrivate } from '../../support/privateFiles';
import { UserError } from '../../support/userError';
import { driverFault } from '../driverErrors';
import { checkDriver } from './driver';

/**
 * Keeps other processes from `what`, until the answer is closed. It is an open transaction on `lockFile`,
 * so the system lets go of it however the process ends.
 */
export function takeProcessLock(lockFile: string, what: string): Sqlite.Database {
  checkDriver();
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(lockFile, { timeout: 500 });
    makePrivate(lockFile);
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock?.close();
    const { code, message } = driverFault(error);
    if (code !== 'SQLITE_BUSY') throw new UserError(`Cannot lock ${lockFile}: ${message}.`);
    throw new UserError(`Another referee is already using ${what}. Stop it, or wait until it has finished.`);
  }
}
