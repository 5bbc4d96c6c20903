// What markers decide about an assignment's students.
import type { Version } from './assignments';
import type { Integer } from './numbers';

/** It has one of `result`, `earlier` and `partner`, or else only a comment, which changes no mark. */
export interface DecisionContent {
  /** `pass`, `fail`, the course's own word, or points of the rubric. */
  result?: number | string;
  /**
   * What it is about. `mark`, or none, is the whole. With `earlier`, none is all that are waiting.
   * @maxLength 200
   */
  requirement?: string;
  /**
   * For the student to read.
   * @maxLength 5000
   */
  comment?: string;
  /**
   * For a comment on a line: the path of one of the student's `sources`.
   * @maxLength 1000
   */
  file?: string;
  /**
   * @isInt
   * @minimum 1
   */
  line?: number;
  /** Settles the decisions that are `waiting`. */
  earlier?: 'keep' | 'drop';
  /**
   * The id of the student whose work and mark this one is to share.
   * @maxLength 200
   */
  partner?: string;
}

/** @example {"requirement": "Player: score", "result": "pass", "comment": "We did not ask for a setter."} */
export interface NewDecision extends DecisionContent {
  /** The student's `version`, as last read. Replacing another marker's decision needs it. */
  expectedVersion?: Version;
}

export interface DecisionTarget {
  /** @maxLength 200 */
  id: string;
  expectedVersion?: Version;
}

/**
 * One decision for several students: for all of them or, if one is refused, for none.
 * @example {"students": [{"id": "103"}, {"id": "107"}], "requirement": "Player: score", "result": "pass"}
 */
export interface SharedDecision extends DecisionContent {
  /**
   * @minItems 1
   * @maxItems 200
   */
  students: DecisionTarget[];
}

/**
 * Only one that is `in-force` counts. One that is `waiting` was made on other work, and holds the mark until it is
 * kept or dropped. A comment on other work is `outdated`.
 */
export type DecisionState = 'in-force' | 'waiting' | 'replaced' | 'dropped' | 'outdated' | 'undone';

export interface DecisionView extends DecisionContent {
  /** A shared decision has the same for all its students. */
  id: string;
  state: DecisionState;
  /** The number of the attempt that it was made on; 0 if there was none, or the record lacks it. */
  attempt: Integer;
  /** A link's name, `admin`, or `overrides.csv`. */
  by: string;
  /** @format date-time */
  at: string;
  undoneBy?: string;
  /** Present if it is shared: how many students it is about. Undoing it takes it from all. */
  students?: Integer;
}

export interface UsedComment {
  comment: string;
  requirement?: string;
  uses: Integer;
}

/** @example {"comments": [{"comment": "We did not ask for a setter.", "requirement": "Player: score", "uses": 4}]} */
export interface CommentList {
  /** The 200 most used, and of equally used ones the latest first. */
  comments: UsedComment[];
}
