// What is remembered of sending marks, and what follows from it. It is stored as JSON: add fields, and rename none.
import type { SendingState } from '../../contract/lti';
import type { CourseRecord, ScoredStudent } from '../../storage/courseRows';

/** Of one student. Versions are the assignment's. */
export interface Sending {
  /** The student's `markedIn` for the mark that last arrived or was refused, and the version at which it was sent. */
  readonly markedIn?: number;
  readonly sentIn?: number;
  readonly refusal?: string;
  /** The mark that last arrived, in words. */
  readonly arrived?: string;
  /** The version at which a teacher released this student's mark alone, to replace whatever the gradebook has. */
  readonly forcedIn?: number;
  /** Shares of full marks that are our own if the gradebook shows them: the last that arrived, and all tried since. */
  readonly ours?: readonly number[];
  /** When a score was last on its way. */
  readonly at?: number;
  /** The number of the attempt that the platform was last told of. */
  readonly attempt?: number;
  /** How often in a row the platform has broken down on this student's score. */
  readonly errors?: number;
}

/** What went wrong in a course's last run. */
export interface RunReport {
  readonly problem?: string;
  readonly isColumnGone?: boolean;
  readonly rosterProblem?: string;
}

export function sendingOf({ score }: ScoredStudent): Sending {
  return JSON.parse(score?.state ?? '{}') as Sending;
}

export function lastRunOf({ result }: CourseRecord): RunReport {
  return JSON.parse(result ?? '{}') as RunReport;
}

export function isForced(student: ScoredStudent): boolean {
  const { forcedIn = -1, sentIn = -1 } = sendingOf(student);
  return forcedIn >= student.version && forcedIn > sentIn;
}

/**
 * A release is of the students as they were at that version. So there is no list of scores to keep in step with the
 * record: what is due is worked out from it, and only a student's present mark can be sent.
 */
export function sendingState(student: ScoredStudent, { releasedIn, automatic }: CourseRecord): SendingState {
  if (student.status !== 'marked') return 'held';
  if (isForced(student)) return 'waiting';
  const { markedIn, sentIn = 0, refusal } = sendingOf(student);
  const isReleased = releasedIn >= student.version;
  if (markedIn !== student.markedIn)
    return isReleased || (automatic && student.reasons === 0) ? 'waiting' : 'unreleased';
  if (refusal === undefined) return 'arrived';
  return isReleased && releasedIn > sentIn ? 'waiting' : 'refused';
}
