import { statSync } from 'node:fs';
import path from 'node:path';
import type { TextReader } from '../../support/text';
import { messageOf, UserError } from '../../support/userError';
import { isArchive, isZip, entryOf, type Entry } from '../archives/entry';
import { diskEntry, listFolder } from '../archives/folder';
import { openZip } from '../archives/zip';

const MAX_DOWNLOAD_ENTRIES = 300_000;

/** A file that was sent over HTTP. */
export interface SentFile {
  /** As the sender gave it, with any folders. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Files that were sent one by one, and are to be read as the folder that they came from. */
export interface SentFolder {
  readonly name: string;
  readonly entries: readonly Entry[];
}

export type Source = string | SentFile | SentFolder;

/** A folder or an archive, from the command line or sent. */
export interface Given {
  readonly location: string;
  /** What is in it. Nothing, for an archive that cannot be listed. */
  readonly entries: readonly Entry[];
  /** The archive itself, if it is one. */
  readonly archive?: Entry;
  close(): void;
}

/** `leaveOut` is a folder that an earlier run may have written inside this one. */
export async function openGiven(given: Source, reader: TextReader, leaveOut?: string): Promise<Given> {
  if (typeof given !== 'string') {
    if ('entries' in given) return { location: '/', entries: given.entries, close: () => undefined };
    const bytes = Buffer.from(given.bytes.buffer, given.bytes.byteOffset, given.bytes.length);
    const name = path.posix.basename(given.name.replaceAll('\\', '/'));
    return openArchive(path.resolve('/', name), entryOf(name, bytes), bytes, reader);
  }
  const location = path.resolve(given);
  const closed = { location, entries: [], close: () => undefined };
  let archive: Entry;
  try {
    const stats = statSync(given);
    if (stats.isDirectory()) return { ...closed, entries: without(leaveOut, location, listFolder(given)) };
    archive = diskEntry(path.basename(given), given, stats);
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UserError(absent ? `There is no folder or zip ${given}.` : `Cannot read ${given}: ${messageOf(error)}`);
  }
  if (!isArchive(given)) throw new UserError(`${given} is a file. Give a download, or a student's folder or zip.`);
  return openArchive(location, archive, given, reader);
}

async function openArchive(
  location: string,
  archive: Entry,
  source: Buffer | string,
  reader: TextReader,
): Promise<Given> {
  const zip = isZip(archive.path) ? await openZip(source).catch(() => undefined) : undefined;
  if (!zip) return { location, entries: [], archive, close: () => undefined };
  const entries = zip.entryCount > MAX_DOWNLOAD_ENTRIES ? [] : await zip.entries(reader, archive.path).catch(() => []);
  return { location, entries, archive, close: () => zip.close() };
}

function without(folder: string | undefined, root: string, entries: Entry[]): Entry[] {
  if (folder === undefined) return entries;
  const prefix = `${path.relative(root, folder).split(path.sep).join('/').normalize()}/`;
  return entries.filter((entry) => !`${entry.path}/`.startsWith(prefix));
}
