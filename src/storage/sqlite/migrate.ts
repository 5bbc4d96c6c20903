import Sqlite from 'better-sqlite3';
import { createLedgerSql } from '../migrations';
import { SpareFile } from './spareFile';

/** Runs the SQL that `inspect` found lacking, which may be none. */
export function migrate(file: string, upgrade: string): void {
  const writer = new Sqlite(file);
  try {
    writer.pragma('journal_mode = WAL');
    // A migration that rebuilds a table must not cascade, and the setting is fixed inside a transaction.
    writer.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF');
    if (upgrade) writer.transaction(() => writer.exec(`${createLedgerSql('DATETIME')}; ${upgrade}`)).immediate();
    makeShrinkable(writer, new SpareFile(file).freeOnDisk());
  } finally {
    writer.close();
  }
}

/**
 * Only a file with auto_vacuum shrinks, and neither a new file nor one of format 1 has it. Turning it on takes a
 * VACUUM, which cannot run in a migration's transaction and needs room for a copy. Without that, the next start tries.
 */
function makeShrinkable(writer: Sqlite.Database, freeBytes: number): void {
  const setting = (name: string): number => Number(writer.pragma(name, { simple: true }));
  const usedBytes = (setting('page_count') - setting('freelist_count')) * setting('page_size');
  if (setting('auto_vacuum') || freeBytes < 1.2 * usedBytes) return;
  try {
    writer.exec('PRAGMA auto_vacuum = FULL; PRAGMA temp_store = FILE; VACUUM');
  } catch {
    // The temporary folder needs room too, which cannot be known beforehand. The file is as it was.
  }
}
