import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { createPrivateFolder, PRIVATE_FILE } from '../../support/privateFiles';
import { isSamePlace } from '../../support/samePlace';
import { messageOf, UserError } from '../../support/userError';
import { checkDriver } from './driver';
import { explain, filesOf, inspect } from './file';

/** Copies one moment of a database that may be in use. `target` appears only when whole and checked. */
export function backUp(source: string, target: string): void {
  if (!existsSync(source)) throw new UserError(`There is no database at ${source}. Name it with --database-url.`);
  if (existsSync(target)) throw new UserError(`${target} already exists. Choose a new name for the backup.`);
  if (filesOf(source).some((own) => isSamePlace(own, target)))
    throw new UserError(`${target} is a name that the database itself uses. Choose another for the backup.`);
  checkDriver();
  try {
    inspect(source, true);
  } catch (error) {
    throw explain(error, source);
  }

  const partial = `${target}.${process.pid}.partial`;
  const reader = new Sqlite(source, { readonly: true });
  try {
    createPrivateFolder(path.dirname(target));
    writeFileSync(partial, '', { mode: PRIVATE_FILE });
    reader.prepare('VACUUM INTO ?').run(partial);
    const descriptor = openSync(partial, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new UserError(`Cannot write the backup ${target}: ${messageOf(error)}.`);
  } finally {
    reader.close();
  }
}
