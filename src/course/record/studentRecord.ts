// What an assignment keeps of one student. It is stored as JSON, so a field may be added but never renamed.
import type { ReportResult } from '../../output/formats/report';
import type { CodePageUse } from '../../support/text';
import type { Submission } from '../downloads/submission';
import type { SourceFile, Student } from '../markedClass';

/** Who a student is to the platform. */
export type Identity = Omit<Submission, 'entries' | 'notes' | 'typedPath'>;

/** One of the sheet's rows that a student's mark goes in. */
export interface MarkRow {
  readonly id: string;
  readonly isDraft?: boolean;
  /** Why the row must stay as it is. */
  readonly kept?: string;
}

export interface StoredPlacement {
  /** With what the sheet knows better. */
  readonly student: Student;
  readonly rows: readonly MarkRow[];
  /** Why no mark may be written. */
  readonly obstacle?: string;
}

/** A mark that stood in a student's row when the sheet was given. */
export interface SheetMark {
  readonly cell: string;
  /** Of full marks, if the cell tells. */
  readonly share?: number;
  /** A hash of that sheet. */
  readonly sheet: string;
  /** Unless we wrote it: the assignment's version when it was first seen. */
  readonly foreignSince?: number;
}

export interface StudentState {
  readonly identity: Identity;
  /** True if a teacher has put them in the class by hand. */
  readonly isAdded?: boolean;
  /** True while the command is given downloads that lack them. Their attempts then do not count. */
  readonly isWithdrawn?: boolean;
  /** False for one who is only a row in the sheet: with no work and no decision. */
  readonly isActive?: boolean;
  /** The hash of their files in the latest download that had them. */
  readonly downloaded?: string;
  /** The fingerprint of their work in the command's latest report; empty if they had none. */
  readonly reported?: string;
  readonly placement?: StoredPlacement;
  /** By row. */
  readonly sheetMarks?: Readonly<Record<string, SheetMark>>;
  /** By row: the cell in the latest gradebook that we filled it in. */
  readonly written?: Readonly<Record<string, string>>;
  /** Their mark before the latest thing that may have moved it. */
  readonly before?: { readonly from: string; readonly by: 'attempt' | 'rubric' | 'regrade' };
  /** The rubric that they were last marked under, by the assignment's version. */
  readonly rubricSince?: number;
  /** A hash of their mark and feedback. */
  readonly feedback?: string;
}

export interface AttemptRecord {
  readonly number: number;
  /** Of its Java. Two attempts that have the same are the same work. */
  readonly fingerprint: string;
}

/** The grader's answer on an attempt, in the words of the rubric that it was graded under. */
export interface AttemptReport {
  readonly results: readonly ReportResult[];
  readonly notes: readonly string[];
  /** What puts every lost point in doubt. */
  readonly doubts: readonly string[];
  readonly matchedChoices: readonly string[];
  readonly solvedFolders: readonly string[];
  readonly codePages: readonly CodePageUse[];
}

export interface DecisionBody {
  /** Absent for the mark as a whole. */
  readonly requirement?: string;
  /** As typed, so that it is read again under each rubric. */
  readonly result?: string;
  /** With a result in points: the most that the rubric then gave. */
  readonly outOf?: number;
  readonly comment?: string;
  readonly file?: string;
  readonly line?: number;
  readonly partner?: string;
  /** `keep` repeats an earlier decision for this work, and `drop` only takes its place. */
  readonly earlier?: 'keep' | 'drop';
  /** The attempt that it was made on, and its fingerprint. 0 and empty if there was none. */
  readonly attempt: number;
  readonly work: string;
  /** The fingerprint of the partner's work then, if there was a partner. */
  readonly partnersWork?: string;
}

export interface DecisionRecord extends DecisionBody {
  readonly id: string;
  /** The assignment's, when it was made. */
  readonly version: number;
  readonly by: string;
  readonly at: number;
  readonly undoneBy?: string;
}

export interface StudentRecord {
  readonly id: string;
  readonly state: StudentState;
  /** Oldest first, as are the decisions. */
  readonly attempts: readonly AttemptRecord[];
  readonly decisions: readonly DecisionRecord[];
  /** Of the attempt that counts, once it is graded under the present rubric. */
  readonly report?: AttemptReport;
  /** Only where they are needed. */
  readonly sources?: readonly SourceFile[];
}

/** As the sheet knows them, if it does. */
export function studentIn({ placement, identity }: StudentState): Student {
  return (placement ?? identity).student;
}

export function attemptThatCounts<Attempt>(of: {
  state: StudentState;
  attempts: readonly Attempt[];
}): Attempt | undefined {
  return of.state.isWithdrawn ? undefined : of.attempts.at(-1);
}

/** The fingerprint of the work that counts; empty if there is none. */
export function workOf(record: StudentRecord): string {
  return attemptThatCounts(record)?.fingerprint ?? '';
}
