// An assignment, and who may open it. Its students and decisions are in marking.ts.
import type { Name } from './game';
import type { Lab, Language } from './handIns';
import type { Integer } from './numbers';

/**
 * A rubric's YAML, as `referee rubric` prints it.
 * @maxLength 64000
 * @pattern ^[^\x00]*$
 */
export type RubricText = string;

/**
 * Counts an assignment's changes. A student's is the assignment's, when that student last changed.
 * @isInt
 * @minimum 0
 * @maximum 2147483647
 */
export type Version = number;

/**
 * @isInt
 * @minimum 1
 * @maximum 1000000
 */
export type RoundNumber = number;

/** @example {"title": "Labb 1", "lab": "dice"} */
export interface NewAssignment {
  title: Name;
  lab: Lab;
  /** Without it, each mandatory requirement is worth a point. */
  rubric?: RubricText;
}

/** @example {"rubric": "marks: pass/fail\npass: Godkänd\nfail: Underkänd\n"} */
export interface NewRubric {
  rubric: RubricText;
}

/** @example {"lab": "turtles"} */
export interface NewLab {
  lab: Lab;
}

export interface AssignmentSummary {
  id: string;
  title: string;
  lab: Lab;
  /** @format date-time */
  createdAt: string;
}

/**
 * @example {"assignments": [{"id": "01kd9x2m7q4hd8w3bn5tc", "title": "Labb 1", "lab": "dice", "createdAt": "2026-09-14T08:15:00.000Z"}]}
 */
export interface AssignmentList {
  /** Oldest first. */
  assignments: AssignmentSummary[];
  /** The `cursor` of the next page; absent on the last. */
  next?: string;
}

/** Full marks are the `required` ones. An `extra` can only add, and what is `waived` does not count. */
export type Counting = 'required' | 'extra' | 'waived';

export interface RubricRequirement {
  name: string;
  counts: Counting;
  points: number;
  /** True if only a marker can decide it. */
  byHand?: boolean;
}

/** `folders` is the teacher's own sorting: one folder or zip a student. */
export type Platform = 'Canvas' | 'Moodle' | 'Gradescope' | 'Blackboard' | 'Teams' | 'folders';

/** How to find the students in a zip that is no platform's download, as `referee grade --students` does. */
export type DownloadLayout = 'auto' | 'subfolders' | 'files';

/**
 * One download. A download that changes nothing begins no round, and has the latest one's number.
 * @example {"number": 1, "at": "2026-09-14T08:15:00.000Z", "by": "admin", "handIns": 9, "changed": 9, "warnings": []}
 */
export interface RoundView {
  /** From 1. */
  number: Integer;
  /** @format date-time */
  at: string;
  by: string;
  /** How many hand-ins the download held. */
  handIns: Integer;
  /** How many of them were new attempts. */
  changed: Integer;
  /** Such as files that belong to no student. */
  warnings: string[];
}

export interface SheetView {
  platform: 'Canvas' | 'Moodle';
  /** The heading of the column that is filled in. */
  column: string;
  students: Integer;
  warnings: string[];
}

/** How many students there are of each `status`, and how many of them need a look. */
export interface Tally {
  grading: Integer;
  marked: Integer;
  undecided: Integer;
  missing: Integer;
  needsLook: Integer;
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "title": "Labb 1", "lab": "dice", "createdAt": "2026-09-14T08:15:00.000Z", "version": 14, "status": "ready", "progress": 1, "tally": {"grading": 0, "marked": 7, "undecided": 2, "missing": 1, "needsLook": 2}, "rubric": "lab: dice\n", "requirements": [{"name": "Die: roll", "counts": "required", "points": 1}], "maxPoints": 1, "markWords": [], "platform": "Canvas", "rounds": []}
 */
export interface AssignmentView extends AssignmentSummary {
  version: Version;
  /** `ready` once every student is marked under the present rubric and sheet. */
  status: 'grading' | 'ready';
  /** The share of the students who are not waiting for the grader, from 0 to 1. */
  progress: number;
  tally: Tally;
  /** The one that was given, or else the lab's default, ready to edit. */
  rubric: string;
  /** In the order of every student's `cells` and `results`. */
  requirements: RubricRequirement[];
  maxPoints: number;
  /** The words that a mark can be, worst first. Empty if marks are points. */
  markWords: string[];
  /** Where the downloads are from, once there is one. */
  platform?: Platform;
  /** The title of the course on a learning platform, if it has been launched from one. */
  course?: string;
  sheet?: SheetView;
  /** Oldest first. */
  rounds: RoundView[];
}

/**
 * Each may do all that the next may, in one assignment. A `teacher` sets it up, an `assistant` marks, and a `student`
 * checks work. The admin token is a teacher of every assignment.
 */
export type Role = 'teacher' | 'assistant' | 'student';

/** @example {"role": "assistant", "name": "Maja"} */
export interface NewLink {
  role: Role;
  /** Whose it is. A marker's decisions bear this name. */
  name: Name;
  /** Makes a `student` link one student's own, with which they can also hand in. Without it, it is the course key. */
  studentId?: string;
  /**
   * How long it works. For ever, if left out.
   * @isInt
   * @minimum 1
   * @maximum 100000
   */
  hours?: number;
}

export interface LinkView {
  id: string;
  role: Role;
  name: string;
  studentId?: string;
  /** @format date-time */
  createdAt: string;
  /** @format date-time */
  expiresAt?: string;
}

/**
 * @example {"id": "01kd9x3c1e8r6t0v4ymza", "role": "assistant", "name": "Maja", "createdAt": "2026-09-14T08:15:00.000Z", "token": "9f2c…", "path": "/marking/#assignment=01kd9x2m7q4hd8w3bn5tc&token=9f2c…"}
 */
export interface CreatedLink extends LinkView {
  /** The bearer token. It is shown only here. */
  token: string;
  /** The page that it opens, to put after the service's address. */
  path: string;
}

/** @example {"links": [{"id": "01kd9x3c1e8r6t0v4ymza", "role": "assistant", "name": "Maja", "createdAt": "2026-09-14T08:15:00.000Z"}]} */
export interface LinkList {
  /** Oldest first. */
  links: LinkView[];
}

/**
 * A long random text that a student's browser makes up and keeps. It finds the checks that were sent with it.
 * @minLength 16
 * @maxLength 255
 */
export type StudentKey = string;

/**
 * What a token opens: all that a page needs before anything else, and nothing about other students.
 * @example {"title": "Labb 1", "lab": "dice", "role": "student", "name": "Autumn class", "takesChecks": true, "keepsSource": false}
 */
export interface AccessView {
  title: string;
  lab: Lab;
  /** The rubric's `language`, if it gives one. */
  language?: Language;
  role: Role;
  /** The link's. */
  name: string;
  /** Whether this instance takes students' own uploads, for which it must be started with `--hand-ins`. */
  takesChecks: boolean;
  /** Whether a check's source is kept after grading. That of an attempt always is. */
  keepsSource: boolean;
  /** With a student's own link: who they are, and what they have handed in. */
  studentId?: string;
  attempts?: AttemptSummary[];
}

/**
 * One hand-in of one student, which counts for their mark. A check does not.
 * @example {"number": 2, "round": 2, "at": "2026-09-21T08:15:00.000Z", "by": "admin", "via": "download", "late": false}
 */
export interface AttemptSummary {
  /** From 1. The highest counts. */
  number: Integer;
  /** The latest round when it came; 0 before the first download. */
  round: Integer;
  /** @format date-time */
  at: string;
  by: string;
  /** `attached` is by a marker, and `student` through the student's own link. */
  via: 'download' | 'attached' | 'student';
  late: boolean;
}
