import type { Entry } from '../archives/entry';
import type { Sheet } from '../gradebook/sheet';
import type { Platform } from '../markedClass';
import type { Submission } from './submission';

/** What the teacher has given besides the download. */
export interface Clues {
  readonly assignment?: string;
  readonly sheet?: Pick<Sheet, 'platform' | 'title' | 'students'>;
}

export interface Sorted {
  readonly submissions: readonly Submission[];
  /** The files that the platform wrote, graded or not. */
  readonly owned: readonly Entry[];
  readonly warnings?: readonly string[];
}

/** How one platform names the files of a download. */
export interface Layout {
  readonly platform: Platform;
  /** Sorts the files by student. There are no submissions if the files are not this platform's. */
  sort(files: readonly Entry[], clues: Clues): Sorted | Promise<Sorted>;
}

export const NOTHING_SORTED: Sorted = { submissions: [], owned: [] };

type Parts = Partial<Record<string, string>>;

/** A file, and the named groups of a pattern in its path. */
export interface Match {
  readonly file: Entry;
  readonly parts: Parts;
}

export function matchesOf(files: readonly Entry[], pattern: RegExp): Match[] {
  return files.flatMap((file) => {
    const parts = pattern.exec(file.path)?.groups;
    return parts ? [{ file, parts }] : [];
  });
}

/** The file under the name that its student gave it. Its date is that of the download, and says nothing. */
export function asHandedIn({ file, parts }: Match): Entry {
  return { ...file, path: parts.path ?? file.path, modified: undefined };
}
