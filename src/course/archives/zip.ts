import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { isClutter } from '../../support/clutter';
import type { Entry } from './entry';

const UTF8_NAME = 0x800;
const UNIX_TYPE = 0o170000;
const UNIX_LINK = 0o120000;

export interface Zip {
  /** Known before the entries are listed, and with the clutter. */
  readonly entryCount: number;
  entries(): Promise<Entry[]>;
  close(): void;
}

/** Opens a zip in memory or on disk. Its names are only labels: nothing is ever written under them. */
export async function openZip(source: Buffer | string): Promise<Zip> {
  // Left to decode the names, yauzl refuses a whole zip for one "../" and misreads those that macOS writes.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  return { entryCount: zip.entryCount, entries: () => entriesOf(zip), close: () => zip.close() };
}

async function entriesOf(zip: yauzl.ZipFile): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  for await (const stored of zip.eachEntry()) {
    const name = nameOf(stored);
    const path = relativePath(name);
    if (!path) continue;
    const isLink = ((stored.externalFileAttributes >>> 16) & UNIX_TYPE) === UNIX_LINK;
    entries.set(path, {
      path,
      kind: name.endsWith('/') ? 'folder' : isLink ? 'link' : 'file',
      size: stored.uncompressedSize,
      modified: stored.getLastModDate(),
      read: () => bytesOf(zip, stored),
    });
  }
  return [...entries.values()];
}

/** A name as an entry's path, which never leads upwards. Empty for clutter. */
export function relativePath(name: string): string {
  const segments = name.split('/').filter((segment) => !/^\.{0,2}$/.test(segment));
  return segments.some(isClutter) ? '' : segments.join('/');
}

/** macOS writes UTF-8 without saying so, and with its accents apart. Windows writes a DOS code page. */
function nameOf({ fileNameRaw, extraFields }: yauzl.Entry): string {
  return yauzl.getFileNameLowLevel(isUtf8(fileNameRaw) ? UTF8_NAME : 0, fileNameRaw, extraFields, false).normalize();
}

/** yauzl stops a file that grows past its declared size, so `size` can be trusted. */
async function bytesOf(zip: yauzl.ZipFile, stored: yauzl.Entry): Promise<Buffer> {
  if (stored.isEncrypted()) throw new Error('it is locked with a password');
  const chunks: Buffer[] = [];
  for await (const chunk of await zip.openReadStreamPromise(stored)) chunks.push(chunk as Buffer);
  const bytes = Buffer.concat(chunks);
  if (crc32(bytes) !== stored.crc32) throw new Error('it is damaged');
  return bytes;
}
