import type { Entry } from '../archives/entry';
import type { Platform, Student } from '../markedClass';

/** One student's part of a download. */
export interface Submission {
  readonly student: Student;
  /** Relative to the student's own folder, and without the platform's prefixes. */
  readonly entries: readonly Entry[];
  /** What else a gradebook may know the student by: a student number, a user name, an address. */
  readonly aliases?: readonly string[];
  /** The name that the platform's bulk upload wants for the student's page, if it has such an upload. */
  readonly feedbackPath?: string;
  /** Where no platform has sorted the files: the path that stands for the student, if it was typed as such. */
  readonly typedPath?: string;
  readonly notes?: readonly string[];
}

/** How one platform names the files of a download. */
export interface Layout {
  readonly platform: Platform;
  /** Whether the platform would write this path. */
  owns(path: string): boolean;
  /** Sorts the files that it owns by student. None, if they turn out not to be this platform's. */
  submissions(files: readonly Entry[], assignment?: string): Submission[] | Promise<Submission[]>;
}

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
