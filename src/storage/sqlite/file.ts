import { existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { packageFile } from '../../support/packageFiles';
import { createPrivateFolder, makePrivate, PRIVATE_FILE } from '../../support/privateFiles';
import { realPlace } from '../../support/samePlace';
import { messageOf, UserError } from '../../support/userError';
import { driverFault } from '../driverErrors';
import { LEDGER, upgradeSql } from '../migrations';
import { FileLock } from './fileLock';
import { migrate } from './migrate';
import { SpareFile } from './spareFile';

/**
 * Takes the file for this process, checks it, and creates or migrates it. Returns how to let it go.
 * Being the only writer is what lets the service trust its cache.
 */
export function claimFile(file: string): () => void {
  let lock: FileLock | undefined;
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`${file} is a folder. Name a file in it, such as ${path.join(file, 'referee.db')}.`);
    }
    createPrivateFolder(path.dirname(file));
    lock = new FileLock(file);
    new SpareFile(file).releaseIfNeeded();
    if (!existsSync(file)) writeFileSync(file, '', { mode: PRIVATE_FILE });
    const upgrade = inspect(file, !lock.isAsLeft());
    filesOf(file).forEach(makePrivate);
    migrate(file, upgrade);
    return () => lock?.releaseAfterUse();
  } catch (error) {
    lock?.release();
    throw explain(error, file);
  }
}

/** The database, and all that SQLite and the service may keep beside it. */
export function filesOf(file: string): string[] {
  const endings = ['', '-wal', '-shm', '-journal', '.lock', '.spare', '.admin-token'];
  return [...new Set([file, realPlace(file)])].flatMap((name) => endings.map((ending) => name + ending));
}

/** Checks the file without writing to it, every page if `whole`. Returns the SQL that it still needs. */
export function inspect(file: string, whole: boolean): string {
  const reader = new Sqlite(file, { readonly: true, fileMustExist: true });
  try {
    const verdict = whole ? String(reader.pragma('quick_check(1)', { simple: true })) : 'ok';
    if (verdict !== 'ok') throw damaged(file, verdict.split('\n').at(-1) ?? verdict);
    const column = (query: string): string[] => reader.prepare<[], string>(query).pluck().all();
    const tables = column(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`);
    const applied = tables.includes(LEDGER) ? column(`SELECT migration_name FROM ${LEDGER}`) : [];
    return upgradeSql(packageFile('prisma', 'migrations'), file, tables, applied);
  } finally {
    reader.close();
  }
}

export function explain(error: unknown, file: string): UserError {
  if (error instanceof UserError) return error;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(driverFault(error).code)) return damaged(file, messageOf(error));
  return new UserError(`Cannot open the database ${file}: ${messageOf(error)}.`);
}

function damaged(file: string, cause: string): UserError {
  return new UserError(`${file} is corrupt or is not a database (${cause}), and was left untouched. Restore a backup.`);
}
