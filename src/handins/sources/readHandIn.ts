import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../support/userError';
import { decodeSource } from './decodeSource';
import { outline, type JavaType } from './outline';

const MAX_SOURCE_BYTES = 2 ** 20;
const ARCHIVE = /\.(zip|jar|rar|7z|tar|tgz|gz)$/i;

export interface HandIn {
  readonly types: readonly JavaType[];
  readonly javaFileCount: number;
  /** What was passed over, and why. */
  readonly notes: readonly string[];
}

/** Reads every Java file under the folder. Links are not followed, so a hand-in cannot borrow another's files. */
export function readHandIn(folder: string): HandIn {
  const types: JavaType[] = [];
  const notes: string[] = [];
  const archives: string[] = [];
  let javaFileCount = 0;

  const readSource = (file: string): void => {
    javaFileCount++;
    const location = path.join(folder, file);
    if (statSync(location).size > MAX_SOURCE_BYTES) {
      notes.push(`${file} was not read: it is larger than 1 MB.`);
      return;
    }
    const declared = outline(file, decodeSource(readFileSync(location)));
    if (declared.length === 0 && !file.endsWith('-info.java')) notes.push(`${file} declares no class.`);
    types.push(...declared);
  };
  const visit = (subfolder: string): void => {
    const entries = readdirSync(path.join(folder, subfolder), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isToolClutter(entry.name)) continue;
      const file = path.posix.join(subfolder, entry.name);
      try {
        if (entry.isSymbolicLink()) notes.push(`${file} was not read: it is a link.`);
        else if (entry.isDirectory()) visit(file);
        else if (entry.isFile() && /\.java$/i.test(file)) readSource(file);
        else if (ARCHIVE.test(file)) archives.push(file);
      } catch (error) {
        notes.push(`${file} was not read: ${messageOf(error)}`);
      }
    }
  };

  visit('');
  if (javaFileCount === 0) notes.push(...archives.map((file) => `${file} was not read: unpack it first.`));
  return { types, javaFileCount, notes };
}

/** Editors keep old versions in hidden folders, and macOS adds a ._Die.java beside each zipped Die.java. */
function isToolClutter(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';
}
