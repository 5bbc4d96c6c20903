import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import { isClutter } from '../../../support/clutter';
import { messageOf, UserError } from '../../../support/userError';
import { isArchive, isSourceFile } from './fileNames';
import { MAX_SOURCE_BYTES, type HandInFile } from './handInFile';

/** Of the file itself, or of its name. Any other error is the machine's, and must not cost a student a class. */
const OWN_FAULTS = ['EACCES', 'EPERM', 'ENOENT', 'ENAMETOOLONG'];

/**
 * The Java files under the folder, and the names of its archives. Links are not followed, so a hand-in cannot borrow
 * another's files. The notes say what was passed over.
 */
export function readFolder(folder: string): { files: HandInFile[]; notes: string[] } {
  requireFolder(folder);
  const files: HandInFile[] = [];
  const notes: string[] = [];
  const visit = (subfolder: string): void => {
    const entries = readdirSync(path.join(folder, subfolder), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isClutter(entry.name)) continue;
      const file = path.posix.join(subfolder, entry.name);
      try {
        if (entry.isSymbolicLink()) notes.push(`${file} was not read: it is a link.`);
        else if (entry.isDirectory()) visit(file);
        else if (entry.isFile() && isSourceFile(file))
          files.push({ path: file, ...readStart(path.join(folder, file)) });
        else if (isArchive(file)) files.push({ path: file, bytes: Buffer.alloc(0) });
      } catch (error) {
        if (error instanceof UserError) throw error;
        if (!OWN_FAULTS.includes((error as NodeJS.ErrnoException).code ?? ''))
          throw new UserError(`Cannot read ${path.join(folder, file)}: ${messageOf(error)}`);
        notes.push(`${file} was not read: it cannot be opened.`);
      }
    }
  };
  visit('');
  return { files, notes };
}

function requireFolder(folder: string): void {
  try {
    if (statSync(folder).isDirectory()) return void readdirSync(folder);
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UserError(absent ? `There is no folder ${folder}.` : `Cannot read ${folder}: ${messageOf(error)}`);
  }
  throw new UserError(`${folder} is a file. Give the folder that holds a student's files; unpack an archive first.`);
}

/** Of a file that is too large, just enough to show that it is. */
function readStart(location: string): Omit<HandInFile, 'path'> {
  const descriptor = openSync(location, 'r');
  try {
    const { size, mtime } = fstatSync(descriptor);
    const bytes = Buffer.alloc(Math.min(size, MAX_SOURCE_BYTES + 1));
    return { bytes: bytes.subarray(0, readSync(descriptor, bytes)), modified: mtime };
  } finally {
    closeSync(descriptor);
  }
}
