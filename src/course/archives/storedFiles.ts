import type { HandInFile } from '../../grader/grader';
import { verbatim, type Message } from '../../messages/message';
import type { Unpacked } from './unpack';

interface StoredFile {
  readonly path: string;
  readonly base64: string;
  readonly modified?: number;
}

/** A hand-in as JSON: only its Java, and what was wrong with the rest. */
export interface StoredFiles extends Pick<Unpacked, 'holdsProgram'> {
  readonly files: readonly StoredFile[];
  readonly otherwise?: readonly StoredFile[];
  /** Earlier releases stored sentences. */
  readonly notes: readonly (Message | string)[];
  readonly problems: readonly (Message | string)[];
}

export function toStored(unpacked: Unpacked): StoredFiles {
  const asStored = ({ path, bytes, modified }: HandInFile): StoredFile => ({
    path,
    base64: bytes.toString('base64'),
    modified: modified?.getTime(),
  });
  return { ...unpacked, files: unpacked.files.map(asStored), otherwise: unpacked.otherwise?.map(asStored) };
}

export function fromStored({ files, otherwise, notes, problems, holdsProgram }: StoredFiles): Unpacked {
  const asFile = ({ path, base64, modified }: StoredFile): HandInFile => ({
    path,
    bytes: Buffer.from(base64, 'base64'),
    modified: modified === undefined ? undefined : new Date(modified),
  });
  const asMessage = (remark: Message | string): Message => (typeof remark === 'string' ? verbatim(remark) : remark);
  return {
    files: files.map(asFile),
    otherwise: otherwise?.map(asFile),
    notes: notes.map(asMessage),
    problems: problems.map(asMessage),
    holdsProgram,
  };
}
