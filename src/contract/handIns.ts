import type { Name } from './game';
import type { Integer } from './numbers';
import type { TranscriptLine } from './verdicts';

export type Lab = 'dice' | 'turtles';

/** English, Swedish or Polish. */
export type Language = 'en' | 'sv' | 'pl';

/**
 * How many seconds to wait for the hand-in to be graded.
 * @minimum 0
 * @maximum 60
 */
export type WaitSeconds = number;

/** `failed` is the grader's own trouble, and says nothing of the work. */
export type HandInStatus = 'queued' | 'running' | 'finished' | 'failed';

/** `invalid` could not run, and `not-checked` was not attempted or could not be observed. */
export type RequirementVerdict = 'pass' | 'fail' | 'invalid' | 'not-checked';

export interface RequirementResult {
  name: string;
  verdict: RequirementVerdict;
  /** For the student. It may have several lines. */
  message: string;
  /** A remark that is no fault, unless the rubric makes it one. */
  note?: string;
  /** The kinds of remark in `note`. */
  noteCodes?: readonly string[];
  file?: string;
  line?: Integer;
  /** What a student can repeat to see the fault. */
  transcript?: readonly TranscriptLine[];
  /** Where a game was checked as a trace: its first wrong step, and what is wrong there. */
  step?: Integer;
  key?: string;
  expected?: unknown;
  actual?: unknown;
  scenario?: string;
  /** True if nothing was handed in. */
  missing?: boolean;
  /** The requirement under which the cause is told, if it is another. */
  causedBy?: string;
  /** True if the check itself broke, which says nothing of the work. */
  graderFault?: boolean;
  /** True for an extra, and for what is waived. It cannot lower the mark. */
  optional?: boolean;
  /** True if only the teacher can decide it. */
  byHand?: boolean;
  /** Present if the service has a rubric. */
  weight?: RubricWeight;
}

export interface RubricWeight {
  earned: number;
  /** 0 for an extra, and for what is waived. */
  points: number;
  /** The verdict that counts, after the notes that the rubric fails. */
  outcome: RequirementVerdict;
}

export interface HandInSummary {
  id: string;
  status: HandInStatus;
  /** Once failed: why. */
  reason?: string;
  /** As given, or, once finished, as told from the classes. */
  lab?: Lab;
  label?: Name;
  student?: Name;
  /** @format date-time */
  createdAt: string;
  /** Once finished: the worst of the results. */
  verdict?: 'pass' | 'fail' | 'invalid' | 'not-checked' | 'missing';
  /** Once finished: how many of the checked requirements passed, extras among them. */
  score?: Integer;
  maxScore?: Integer;
  /** By the rubric: points, or the course's word. Absent if there is no work, or if a person must decide. */
  mark?: number | string;
  /** Whether the mark is a pass or, in points, full marks. Absent if there is no work, and while that is open. */
  passed?: boolean;
  /** What the rubric gives for what is decided. Absent if the lab is not known. */
  points?: number;
  maxPoints?: number;
  /** Once finished: why a person should look at it, if at all. */
  needsLook?: string[];
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "status": "queued", "lab": "dice", "label": "lab-1", "student": "Åsa", "createdAt": "2026-09-14T08:15:00.000Z", "place": 3}
 */
export interface HandInView extends HandInSummary {
  /** While queued: 1 if it is next. */
  place?: Integer;
  /** Once finished: one for each requirement, as `referee grade --format json` gives them. */
  results?: RequirementResult[];
  /** Once finished: remarks on the work as a whole. */
  notes?: string[];
}

/**
 * @example {"handIns": [{"id": "01kd9x2m7q4hd8w3bn5tc", "status": "finished", "lab": "dice", "label": "lab-1", "student": "Åsa", "createdAt": "2026-09-14T08:15:00.000Z", "verdict": "fail", "score": 12, "maxScore": 13, "mark": 12, "points": 12, "maxPoints": 13, "needsLook": []}]}
 */
export interface HandInList {
  /** Oldest first. */
  handIns: HandInSummary[];
  /** The `cursor` of the next page; absent on the last. */
  next?: string;
}

/** @example {"open": true, "lab": "dice", "keepsSource": false} */
export interface HandInTerms {
  /** Whether this instance takes hand-ins. */
  open: boolean;
  /** The only lab that it takes, if there is such a one. */
  lab?: Lab;
  /** The rubric's `language`, if it gives one. */
  language?: Language;
  /** Whether the teacher keeps the source after grading. */
  keepsSource: boolean;
}

/**
 * Gradescope's results.json. With a rubric, the scores are its points, and need not be whole.
 * @example {"score": 0, "output_format": "text", "test_output_format": "text", "test_name_format": "text", "tests": [{"name": "Die: roll", "score": 0, "max_score": 1.5, "status": "failed", "output": "Roll 8 is 0.", "output_format": "text"}]}
 */
export interface HandInForGradescope {
  score: number;
  output?: string;
  output_format: 'text';
  test_output_format: 'text';
  test_name_format: 'text';
  tests: WeightedTest[];
}

export interface WeightedTest {
  name: string;
  score: number;
  max_score: number;
  /** Absent for what was not checked. */
  status?: 'passed' | 'failed';
  output: string;
  output_format: 'text';
}
