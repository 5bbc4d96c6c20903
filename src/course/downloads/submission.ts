import type { Message } from '../../messages/message';
import type { Entry } from '../archives/entry';
import type { Sheet } from '../gradebook/sheet';
import type { Platform, Student } from '../markedClass';

/** One student's part of a download. */
export interface Submission {
  readonly student: Student;
  /** Relative to the student's own folder, and without the platform's prefixes. */
  readonly entries: readonly Entry[];
  /** What else a gradebook may know the student by: a student number, a user name, an address. */
  readonly aliases?: readonly string[];
  /** Present if the hand-in is from Canvas or Moodle, and so bears that platform's id. */
  readonly feedbackTo?: FeedbackAddress;
  /** Present if the files' names can be read as more than one user's. */
  readonly possibleIds?: readonly string[];
  /** Present if the student is known only from this row of the sheet. */
  readonly rowId?: string;
  /** Where no platform has sorted the files: the path that stands for the student, if it was typed as such. */
  readonly typedPath?: string;
  readonly notes?: readonly Message[];
}

/** How feedback gets to the student through the platform's bulk upload, or why it cannot. */
export type FeedbackAddress = FeedbackFile | { readonly obstacle: string };

export interface FeedbackFile {
  /** In the zip that is uploaded. */
  readonly path: string;
  /** What the student can open under the name that the file arrives with. */
  readonly form: 'page' | 'zip' | 'java' | 'text';
  /** The student's own file, whose name it arrives with. */
  readonly attachment?: string;
}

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
