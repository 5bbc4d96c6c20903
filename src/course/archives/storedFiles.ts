import { verbatim, type Message } from '../../messages/message';
import type { Unpacked } from './unpack';

/** A hand-in as JSON: only its Java, and what was wrong with the rest. */
export interface StoredFiles extends Pick<Unpacked, 'holdsProgram'> {
  readonly files: readonly { path: string; base64: string; modified?: number }[];
  /** Earlier releases stored sentences. */
  readonly notes: readonly (Message | string)[];
  readonly problems: readonly (Message | string)[];
}

export function toStored(unpacked: Unpacked): StoredFiles {
  const files = unpacked.files.map(({ path, bytes, modified }) => ({
    path,
    base64: bytes.toString('base64'),
    modified: modified?.getTime(),
  }));
  return { ...unpacked, files };
}

export function fromStored(stored: StoredFiles): Unpacked {
  const files = stored.files.map(({ path, base64, modified }) => ({
    path,
    bytes: Buffer.from(base64, 'base64'),
    modified: modified === undefined ? undefined : new Date(modified),
  }));
  const asMessage = (remark: Message | string): Message => (typeof remark === 'string' ? verbatim(remark) : remark);
  return { ...stored, files, notes: stored.notes.map(asMessage), problems: stored.problems.map(asMessage) };
}
