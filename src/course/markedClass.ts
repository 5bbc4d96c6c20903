import type { LabName } from '../grader/settings';
import type { ReportResult, ReportVerdict } from '../output/formats/report';
import type { Language } from '../support/language';

/** `folders` is the teacher's own sorting: one folder or zip a student. */
export type Platform = 'Canvas' | 'Moodle' | 'Gradescope' | 'Blackboard' | 'Teams' | 'folders';

export interface Student {
  /** Unique in the class and the same on every run. Overrides name the student by it. */
  readonly id: string;
  /** Two students may share it. */
  readonly name: string;
  readonly group?: string;
  /** Of a group that hands in together, as the sheet names them. */
  readonly members?: string[];
  readonly late: boolean;
}

export interface SourceFile {
  /** As in a result's `file`. */
  readonly path: string;
  readonly text: string;
}

/** Full marks are the `required` ones. An `extra` can only add, and what is `waived` does not count. */
export type Counting = 'required' | 'extra' | 'waived';

export interface WeightedRequirement {
  readonly name: string;
  readonly counts: Counting;
  readonly points: number;
  /** Only the teacher can decide it. */
  readonly byHand?: boolean;
}

export interface Override {
  /** For the student to read. */
  readonly comment: string;
}

/** `verdict` and `message` are always the grader's own. */
export interface MarkedResult extends Omit<ReportResult, 'name'>, WeightedRequirement {
  /** The verdict that counts, after the notes that the rubric fails and after any override. */
  readonly outcome: ReportVerdict;
  readonly earned: number;
  /** The notes that cost points here, each as the rubric describes it. */
  readonly deductions: readonly { readonly description: string; readonly points: number }[];
  readonly override?: Override;
}

export interface StudentMark {
  /** `undecided` has no mark until a person has looked, and `missing` handed in nothing. Both stay blank. */
  readonly status: 'marked' | 'undecided' | 'missing';
  /** Earned so far. */
  readonly points: number;
  /** The same for everyone. */
  readonly maxPoints: number;
  /** Present if the rubric has a scale, such as pass/fail, and the status is `marked`. */
  readonly passed?: boolean;
  /** It is `undecided`, but will be no pass, or less than full marks, whatever is decided. */
  readonly fallsShort?: boolean;
  /** As people read it: "8 / 10", or the course's own word. Empty unless the status is `marked`. */
  readonly text: string;
  readonly override?: Override;
}

export interface LookReason {
  readonly kind:
    | 'unreadable'
    | 'undecided'
    | 'byHand'
    | 'draft'
    | 'staleOverride'
    | 'sheetHigher'
    | 'noGradebookRow'
    | 'gradebookKept';
  /** A sentence for the teacher, not for the student. */
  readonly message: string;
}

export interface MarkedStudent extends Student {
  /** The id of the student whose work this one shares. */
  readonly partner?: string;
  /** The Java files. Of a very large hand-in, those that results cite come first and the rest is left out. */
  readonly sources: readonly SourceFile[];
  /** One for each of the class's requirements, in the same order. */
  readonly results: readonly MarkedResult[];
  /** Remarks on the work as a whole, which the student may read. */
  readonly notes: readonly string[];
  readonly mark: StudentMark;
  /** Empty unless the hand-in needs a person's look. */
  readonly needsLook: readonly LookReason[];
  /** That of the messages and notes, if the rubric gives one. */
  readonly language?: Language;
}

export interface MarkedClass {
  /** The assignment's name if known, and else the lab's. */
  readonly title: string;
  readonly lab: LabName;
  readonly platform: Platform;
  readonly requirements: readonly WeightedRequirement[];
  readonly students: readonly MarkedStudent[];
  /** The names in the gradebook that have no hand-in. */
  readonly nonSubmitters: readonly string[];
  /** For the teacher, on the run as a whole: files that belong to no student, overrides that match nobody. */
  readonly warnings: readonly string[];
}
