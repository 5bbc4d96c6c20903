// A hand-in as it is kept between its arrival and its grading: only its Java and resources, and what was wrong with the rest.
import { entryOf } from '../../course/archives/entry';
import { fromStored, toStored, type StoredFiles } from '../../course/archives/storedFiles';
import { LIMITS, unpack, type Limits, type Unpacked } from '../../course/archives/unpack';
import { relativePath } from '../../course/archives/zip';
import type { SentFile } from '../../course/downloads/openGiven';
import { hashOf } from '../../course/fingerprint';
import { say } from '../../messages/message';
import type { Language } from '../../support/language';
import { TextReader } from '../../support/text';
import { invalidField } from '../problem';
import { oneOfEach } from './oneOfEach';

/** Dozens of times a solution. It is written to the database beside live moves. */
const UPLOAD_LIMITS: Limits = { ...LIMITS, archiveMegabytes: 32, sourceMegabytes: 2 };

export interface Source {
  readonly text: string;
  /** The same for the same files, however they were packed. */
  readonly hash: string;
}

export interface Sent {
  readonly upload: readonly SentFile[];
  /** For the names in zips. The sources stay bytes until they are graded, when the lab is known. */
  readonly language: Language;
}

export async function unpackUpload({ upload, language }: Sent): Promise<Unpacked> {
  const entries = upload.flatMap(({ name, bytes }) => {
    const path = relativePath(name.replaceAll('\\', '/').normalize());
    return path ? [entryOf(path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))] : [];
  });
  const reader = new TextReader(language);
  const unpacked = oneOfEach(await unpack(withDistinctPaths(entries), UPLOAD_LIMITS, reader));
  const remarks = reader.uses.slice(0, 1).map(({ codePage }) => say('handIn.codePageOfZip', { codePage }));
  return { ...unpacked, notes: [...unpacked.notes, ...remarks] };
}

export async function makeSource(sent: Sent): Promise<Source> {
  const unpacked = await unpackUpload(sent);
  return { text: JSON.stringify(toStored(unpacked)), hash: hashOf(unpacked.files, unpacked.problems) };
}

export function parseSource(text: string): Unpacked {
  return fromStored(JSON.parse(text) as StoredFiles);
}

/** curl and Swagger UI send a file without its folder, and neither of two namesakes may be dropped unseen. */
function withDistinctPaths<File extends { path: string }>(files: File[]): File[] {
  const seen = new Set<string>();
  const repeated = files.find(({ path }) => seen.has(path) || !seen.add(path));
  if (!repeated) return files;
  throw invalidField('files', `has ${repeated.path.slice(0, 100)} twice. Name each with its folder, or send a zip`);
}
