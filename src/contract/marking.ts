// An assignment's students and their attempts.
import type { AttemptSummary, RubricRequirement, Version } from './assignments';
import type { DecisionView } from './decisions';
import type { Name } from './game';
import type { RequirementResult, RequirementVerdict } from './handIns';
import type { Integer } from './numbers';

/** `undecided` has no mark until a person has decided, and `missing` has handed in nothing. */
export type StudentStatus = 'grading' | 'marked' | 'undecided' | 'missing';

export type StudentFilter = 'needsLook' | 'moved';

/** The marker's words to the student, with the decision that set a result or a mark. */
export interface OverrideView {
  comment: string;
}

/** A mark in full. While the student is being graded it is `undecided`. */
export interface MarkView {
  status: 'marked' | 'undecided' | 'missing';
  /** Earned so far. */
  points: number;
  maxPoints: number;
  /** Present if the rubric marks in words and the status is `marked`. */
  passed?: boolean;
  /** True if it is `undecided`, but will be no pass, or less than full marks, whatever is decided. */
  fallsShort?: boolean;
  /** As people read it: "8 / 10", or the course's own word. Empty unless the status is `marked`. */
  text: string;
  override?: OverrideView;
}

export interface ReasonView {
  /**
   * `staleOverride` is settled by `earlier`, and `draft` and `sheetHigher` by a decision on the mark. There are also
   * `unreadable`, `undecided`, `byHand`, `noGradebookRow` and `gradebookKept`, and later releases may add more.
   */
  kind: string;
  /** For the marker, not for the student. */
  message: string;
  /** The same for all students who need a look for the same cause. */
  cause: string;
}

/** One requirement of one student, in the class's grid. */
export interface CellView {
  /** The verdict that counts, after the rubric and the decisions. */
  outcome: RequirementVerdict;
  /** True if a decision set it. */
  decided?: boolean;
  /** True if it has a note, or a note costs points here. */
  remarked?: boolean;
  /** Unless the grader passed it: the same for all students whom it told the same, apart from numbers and files. */
  cause?: string;
}

export interface MovedMark {
  /** The mark's `text` before. */
  from: string;
  by: 'attempt' | 'rubric' | 'regrade';
}

/**
 * A student, or a group that hands in together, without sources or evidence.
 * @example {"id": "109", "name": "Rosén, Ines", "late": false, "version": 2, "status": "missing", "standing": {"status": "missing", "points": 0, "maxPoints": 11, "text": ""}, "needsLook": false, "reasons": [], "cells": [], "attempt": 0}
 */
export interface StudentRow {
  /** The platform's id, or the folder's name. Percent-encode it in a path. */
  id: string;
  /** Two students may share it. */
  name: string;
  group?: string;
  /** Of a group that hands in together, as the sheet names them. */
  members?: string[];
  late: boolean;
  /** Send it as a decision's `expectedVersion`. */
  version: Version;
  status: StudentStatus;
  /** Points, or the course's word. Absent unless the status is `marked`. */
  mark?: number | string;
  standing: MarkView;
  needsLook: boolean;
  /** Why they need a look. */
  reasons: ReasonView[];
  /** One for each of the assignment's `requirements`. Empty while grading, and with nothing handed in or decided. */
  cells: CellView[];
  /** The number of the attempt that counts; 0 if there is none. */
  attempt: Integer;
  /** The id of the student whose work and mark this one shares. */
  partner?: string;
  /** Present if the latest attempt, rubric or regrading has left the mark other than it was. */
  moved?: MovedMark;
}

/**
 * @example {"version": 14, "count": 1, "students": [{"id": "101", "name": "Berg, Anna", "late": false, "version": 9, "status": "marked", "mark": 1, "standing": {"status": "marked", "points": 1, "maxPoints": 1, "text": "1 / 1"}, "needsLook": false, "reasons": [], "cells": [{"outcome": "pass"}], "attempt": 1}]}
 */
export interface StudentList {
  /** The next request's `after`. */
  version: Version;
  /** Of the whole class. If a list that was kept up with `after` has more, some were erased: read it anew. */
  count: Integer;
  /** By name. */
  students: StudentRow[];
}

/** @example {"name": "Rosén, Ines"} */
export interface NewStudent {
  name: Name;
}

export interface SourceView {
  /** As in a result's `file`. */
  path: string;
  text: string;
}

export interface Deduction {
  description: string;
  points: number;
}

/** `verdict` and `message` are always the grader's own. */
export interface ResultView extends RequirementResult, RubricRequirement {
  outcome: RequirementVerdict;
  earned: number;
  /** The notes that cost points here. */
  deductions: readonly Deduction[];
  override?: OverrideView;
}

export interface FileChange {
  /** Its path in the earlier attempt, unless it is new. */
  before?: string;
  /** Its path now, unless it is gone. */
  after?: string;
}

export interface VerdictChange {
  name: string;
  before: RequirementVerdict;
  after: RequirementVerdict;
}

/** What differs from the attempt before. That attempt's own route has its sources, to compare with. */
export interface AttemptChanges {
  since: Integer;
  files: FileChange[];
  verdicts: VerdictChange[];
}

/**
 * @example {"id": "109", "name": "Rosén, Ines", "late": false, "version": 2, "status": "missing", "standing": {"status": "missing", "points": 0, "maxPoints": 11, "text": ""}, "needsLook": false, "reasons": [], "cells": [], "attempt": 0, "results": [], "notes": [], "sources": [], "attempts": [], "decisions": []}
 */
export interface StudentView extends StudentRow {
  /** As `cells`, with the evidence. These three are the partner's, if there is one. */
  results: readonly ResultView[];
  /** Remarks on the work as a whole, such as which files came from an earlier attempt. */
  notes: readonly string[];
  /** Of a very large hand-in, those that results cite come first and the rest is left out. */
  sources: readonly SourceView[];
  /** Oldest first, as are the decisions. */
  attempts: AttemptSummary[];
  changes?: AttemptChanges;
  decisions: DecisionView[];
}

/**
 * As the grader saw it, without rubric or decisions. The lists are empty until it is graded.
 * @example {"number": 1, "round": 1, "at": "2026-09-14T08:15:00.000Z", "by": "admin", "via": "download", "late": false, "results": [{"name": "Die: roll", "verdict": "pass", "message": "Every roll is in range."}], "notes": [], "sources": [{"path": "Die.java", "text": "class Die {}"}]}
 */
export interface AttemptView extends AttemptSummary {
  results: readonly RequirementResult[];
  notes: readonly string[];
  sources: readonly SourceView[];
}

/**
 * @example {"id": "01kd9x4p0b2n7s5e9qwhd", "students": []}
 */
export interface Decided {
  /** The decision's, by which to undo it. */
  id: string;
  /** Those whom it is about, and those who share their work, as they are now. */
  students: StudentRow[];
}

/**
 * What `referee grade` says of its files, as sentences for the teacher.
 * @example {"steps": ["In Grades, import gradebook.csv."], "unreached": [], "warnings": []}
 */
export interface UploadView {
  /** What to do with the files on Canvas or Moodle, in the order that works. */
  steps: string[];
  /** Those who will not get their mark or their feedback that way. */
  unreached: string[];
  /** Such as a mark in the sheet that the upload changes. */
  warnings: string[];
}

export interface PairView {
  /** Two ids. */
  students: string[];
  /** How much of each one's uncommon code the other has too, from 0 to 1. */
  shares: number[];
}

/** @example {"pairs": [{"students": ["102", "106"], "shares": [0.93, 0.88]}]} */
export interface PairList {
  /** The most alike first. A reason to read both, and no proof. */
  pairs: PairView[];
}
