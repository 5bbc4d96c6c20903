import type { CheckResult, TranscriptLine, Verdict } from '../../contract/verdicts';
import type { Language } from '../../support/language';

export type { TranscriptLine };

export const REPORT_FORMATS = ['text', 'json', 'gradescope', 'junit', 'csv'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** `invalid` is also "could not run". `not-checked` carries no point and leaves the exit status alone. */
export type ReportVerdict = Verdict | 'not-checked';

/** One line of a report, worth one point unless it is `extra` or `not-checked`. `message` may have several lines. */
export interface ReportResult extends Omit<CheckResult, 'verdict'> {
  readonly verdict: ReportVerdict;
  readonly file?: string;
  readonly line?: number;
  /** How many like results this one stands for; 1 if absent. */
  readonly count?: number;
  /** What a student can repeat to see the fault. */
  readonly transcript?: readonly TranscriptLine[];
  /** The kinds of remark in `note`, by which a rubric can make one count. */
  readonly noteCodes?: readonly string[];
  /** The requirement under which the cause is told, if it is another. */
  readonly causedBy?: string;
  /** The check itself broke, which says nothing of the work. */
  readonly graderFault?: boolean;
  /** An extra, or waived: it cannot lower the mark. */
  readonly optional?: boolean;
  /** Only the teacher can decide it. */
  readonly byHand?: boolean;
  /** What a given rubric makes of it. */
  readonly weight?: { readonly earned: number; readonly points: number; readonly outcome: ReportVerdict };
}

/** Who a student is on the learning platform, and their mark under a rubric. */
export interface Standing {
  readonly id: string;
  readonly group?: string;
  readonly late: boolean;
  /** Points, or the course's word. Absent if nothing was handed in, and until a person has decided. */
  readonly mark?: number | string;
  /** Whether the mark is a pass or, in points, full marks. Absent if nothing was handed in, and while that is open. */
  readonly passed?: boolean;
  readonly points: number;
  readonly maxPoints: number;
  readonly needsLook: readonly string[];
  /** The teacher's, from the overrides. */
  readonly comment?: string;
}

export interface StudentReport {
  readonly name: string;
  readonly results: readonly ReportResult[];
  /** Remarks on the work as a whole. They cost nothing. */
  readonly notes?: readonly string[];
  readonly standing?: Standing;
  /** That of the messages and notes. English if absent. */
  readonly language?: Language;
}

export interface Report {
  readonly students: readonly StudentReport[];
  /** The result names that get a CSV column each. If absent: all that are not `extra`, in order of appearance. */
  readonly columns?: readonly string[];
}

export interface Mark {
  /** `missing` if nothing at all was handed in. */
  readonly verdict: ReportVerdict | 'missing';
  readonly score: number;
  readonly maxScore: number;
}

/** The report on one nameless student. */
export function reportOf(results: readonly ReportResult[]): Report {
  return { students: [{ name: '', results }] };
}

export function maxScoreOf({ verdict, extra, count = 1 }: ReportResult): number {
  return verdict === 'not-checked' || extra ? 0 : count;
}

export function scoreOf(result: ReportResult): number {
  return result.verdict === 'pass' ? maxScoreOf(result) : 0;
}

/** The verdict that counts: a rubric or an override may change the grader's. */
export function outcomeOf({ verdict, weight }: ReportResult): ReportVerdict {
  return weight?.outcome ?? verdict;
}

/** A pass or, where marks are points, full marks. */
export function isEnough({ passed, points, maxPoints }: Pick<Standing, 'passed' | 'points' | 'maxPoints'>): boolean {
  return passed ?? points >= maxPoints;
}

/** As "Mark: 8 / 10." */
export function markSentence({ mark = 'needs a look', maxPoints }: Standing): string {
  return `Mark: ${typeof mark === 'number' ? `${mark} / ${maxPoints}` : mark}.`;
}

export function isProblem({ verdict }: ReportResult): boolean {
  return verdict === 'fail' || verdict === 'invalid';
}

export function markOf({ results }: StudentReport): Mark {
  const handedIn = results.some((result) => !result.missing && result.verdict !== 'not-checked');
  return {
    verdict:
      !handedIn && results.some((result) => result.missing)
        ? 'missing'
        : worstOf(results.map(({ verdict }) => verdict)),
    score: results.reduce((sum, result) => sum + scoreOf(result), 0),
    maxScore: results.reduce((sum, result) => sum + maxScoreOf(result), 0),
  };
}

/** 0: all pass. 1: something is wrong. 2: something could not be checked, and nothing is known to be wrong. */
export function exitStatus({ students }: Report): 0 | 1 | 2 {
  const statuses = students.map(statusOf);
  if (statuses.includes('fail')) return 1;
  return statuses.includes('invalid') ? 2 : 0;
}

/** What a script is told of a student. It follows the mark, and without one the results that are not optional. */
export function statusOf({ results, standing }: StudentReport): ReportVerdict {
  if (standing?.passed !== undefined) return standing.passed ? 'pass' : 'fail';
  if (standing && standing.mark === undefined) return 'invalid';
  return worstOf(results.filter(({ optional }) => !optional).map(outcomeOf));
}

function worstOf(verdicts: readonly ReportVerdict[]): ReportVerdict {
  const worstFirst = ['fail', 'invalid', 'pass'] as const;
  return worstFirst.find((verdict) => verdicts.includes(verdict)) ?? 'not-checked';
}
