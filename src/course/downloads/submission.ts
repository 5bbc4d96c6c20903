import type { Message } from '../../messages/message';
import type { Entry } from '../archives/entry';
import type { Student } from '../markedClass';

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
