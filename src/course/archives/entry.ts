import type { Message } from '../../messages/message';
import { word } from '../../messages/wording';

/** An entry cannot be read, for a reason that its student is told. */
export class Unreadable extends Error {
  constructor(readonly reason: Message) {
    super(word(reason));
  }
}

/** A file or folder on disk or in a zip. Nothing is read until it is asked for. */
export interface Entry {
  /** Relative, with forward slashes. */
  readonly path: string;
  /** What is `unlisted` could not be looked into, and reading it fails with the cause. */
  readonly kind: 'file' | 'folder' | 'link' | 'unlisted';
  readonly size: number;
  readonly modified?: Date;
  read(): Promise<Buffer>;
}

export function entryOf(path: string, bytes: Buffer): Entry {
  return { path, kind: 'file', size: bytes.length, read: () => Promise.resolve(bytes) };
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isArchive(path: string): boolean {
  return /\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);
}
