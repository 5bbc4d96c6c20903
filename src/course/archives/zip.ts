import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { say } from '../../messages/message';
import { isClutter } from '../../support/clutter';
import type { TextReader } from '../../support/text';
import { messageOf } from '../../support/userError';
import { Unreadable, type Entry } from './entry';

const UTF8_NAME = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const END_RECORD = { signature: 'PK\x05\x06', commentLengthAt: 20, length: 22 };
const UNREAD_METHODS: Partial<Record<number, string>> = { 9: 'Deflate64', 12: 'BZip2', 14: 'LZMA', 93: 'Zstandard' };
const UNIX_TYPE = 0o170000;
const UNIX_LINK = 0o120000;

export class UnreadMethod extends Unreadable {}

export interface Zip {
  /** Known before the entries are listed, and with the clutter. */
  readonly entryCount: number;
  /** `name` is what the reader calls this zip. */
  entries(reader: TextReader, name: string): Promise<Entry[]>;
  close(): void;
}

/** Opens a zip in memory or on disk. Its names are only labels: nothing is ever written under them. */
export async function openZip(source: Buffer | string): Promise<Zip> {
  // Left to decode the names, yauzl refuses a whole zip for one "../" and misreads those that macOS writes.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const opening =
    typeof source === 'string' ? yauzl.openPromise(source, options) : yauzl.fromBufferPromise(source, options);
  const zip = await opening.catch(async (error: unknown) => {
    if (!messageOf(error).includes('extra bytes at the end')) throw error;
    return yauzl.fromBufferPromise(withoutTail(typeof source === 'string' ? await readFile(source) : source), options);
  });
  return {
    entryCount: zip.entryCount,
    entries: (reader, name) => entriesOf(zip, reader, name),
    close: () => zip.close(),
  };
}

/** Some servers and mail programs add a line break or padding to a file, which other unzippers pass over. */
function withoutTail(zip: Buffer): Buffer {
  const record = zip.lastIndexOf(END_RECORD.signature);
  return zip.subarray(0, record + END_RECORD.length + zip.readUInt16LE(record + END_RECORD.commentLengthAt));
}

async function entriesOf(zip: yauzl.ZipFile, reader: TextReader, zipName: string): Promise<Entry[]> {
  const listed: yauzl.Entry[] = [];
  for await (const stored of zip.eachEntry()) listed.push(stored);
  const entries = new Map<string, Entry>();
  for (const [stored, name] of namesOf(listed, reader, zipName)) {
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

/** Without saying which, macOS writes UTF-8 with its accents apart, and Windows a DOS code page. */
function namesOf(listed: readonly yauzl.Entry[], reader: TextReader, zipName: string): [yauzl.Entry, string][] {
  const unstated = listed.filter(
    ({ generalPurposeBitFlag, extraFields, fileNameRaw }) =>
      !(generalPurposeBitFlag & UTF8_NAME) &&
      !extraFields.some(({ id }) => id === UNICODE_PATH_FIELD) &&
      !fileNameRaw.includes('\n') &&
      !fileNameRaw.includes(0),
  );
  const names = reader.namesInZip(
    unstated.map(({ fileNameRaw }) => fileNameRaw),
    zipName,
  );
  const decoded = new Map(unstated.map((stored, index) => [stored, names[index]]));
  return listed.map((stored) => {
    const name =
      decoded.get(stored) ?? yauzl.getFileNameLowLevel(UTF8_NAME, stored.fileNameRaw, stored.extraFields, true);
    return [stored, name.replaceAll('\\', '/').normalize()];
  });
}

/** yauzl stops a file that grows past its declared size, so `size` can be trusted. */
async function bytesOf(zip: yauzl.ZipFile, stored: yauzl.Entry): Promise<Buffer> {
  if (stored.isEncrypted()) throw new Unreadable(say('unread.locked'));
  if (!stored.canDecodeFileData()) {
    const method = UNREAD_METHODS[stored.compressionMethod] ?? say('unread.unusualMethod');
    throw new UnreadMethod(say('unread.method', { method }));
  }
  const chunks: Buffer[] = [];
  for await (const chunk of await zip.openReadStreamPromise(stored)) chunks.push(chunk as Buffer);
  const bytes = Buffer.concat(chunks);
  if (crc32(bytes) !== stored.crc32) throw new Unreadable(say('unread.damaged'));
  return bytes;
}
