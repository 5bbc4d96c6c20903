// A hand-in as it is kept between its arrival and its grading: only its Java and resources, and what was wrong with the rest.
import { entryOf } from '../../course/archives/entry';
import { LIMITS, unpack, type Limits, type Unpacked } from '../../course/archives/unpack';
import { relativePath } from '../../course/archives/zip';
import { hashOf } from '../../course/fingerprint';
import { verbatim, type Message } from '../../messages/message';
import type { Language } from '../../support/language';
import { codePageRemark, TextReader } from '../../support/text';
import { invalidField } from '../problem';

/** Dozens of times a solution. It is written to the database beside live moves. */
const UPLOAD_LIMITS: Limits = { ...LIMITS, archiveMegabytes: 32, sourceMegabytes: 2 };

export interface UploadedFile {
  /** As the sender gave it, with any folders. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Source {
  readonly text: string;
  /** The same for the same files, however they were packed. */
  readonly hash: string;
}

interface StoredSource extends Pick<Unpacked, 'holdsProgram'> {
  readonly files: readonly { path: string; base64: string; modified?: number }[];
  /** Earlier releases stored sentences. */
  readonly notes: readonly (Message | string)[];
  readonly problems: readonly (Message | string)[];
}

/** `language` is for the names in zips. The sources stay bytes until they are graded, when the lab is known. */
export async function makeSource({
  upload,
  language,
}: {
  upload: readonly UploadedFile[];
  language: Language;
}): Promise<Source> {
  const entries = upload.flatMap(({ name, bytes }) => {
    const path = relativePath(name.replaceAll('\\', '/').normalize());
    return path ? [entryOf(path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))] : [];
  });
  const reader = new TextReader(language);
  const unpacked = await unpack(withDistinctPaths(entries), UPLOAD_LIMITS, reader);
  const notes = [...unpacked.notes, ...codePageRemark(reader.uses, 'send the files without a zip')];
  const files = unpacked.files.map(({ path, bytes, modified }) => ({
    path,
    base64: bytes.toString('base64'),
    modified: modified?.getTime(),
  }));
  const stored: StoredSource = { ...unpacked, files, notes };
  return { text: JSON.stringify(stored), hash: hashOf(unpacked.files, unpacked.problems) };
}

export function parseSource(text: string): Unpacked {
  const stored = JSON.parse(text) as StoredSource;
  const files = stored.files.map(({ path, base64, modified }) => ({
    path,
    bytes: Buffer.from(base64, 'base64'),
    modified: modified === undefined ? undefined : new Date(modified),
  }));
  const asMessage = (remark: Message | string): Message => (typeof remark === 'string' ? verbatim(remark) : remark);
  return { ...stored, files, notes: stored.notes.map(asMessage), problems: stored.problems.map(asMessage) };
}

/** curl and Swagger UI send a file without its folder, and neither of two namesakes may be dropped unseen. */
function withDistinctPaths<File extends { path: string }>(files: File[]): File[] {
  const seen = new Set<string>();
  const repeated = files.find(({ path }) => seen.has(path) || !seen.add(path));
  if (!repeated) return files;
  throw invalidField('files', `has ${repeated.path.slice(0, 100)} twice. Name each with its folder, or send a zip`);
}
