// Between the database's rows and the record's types.
import { LRUCache } from 'lru-cache';
import type { AttemptSummary, Platform, SheetView } from '../../contract/assignments';
import type { SourceFile } from '../../course/markedClass';
import { termsOf, type GradedAttempt } from '../../course/record/gradeAttempt';
import type {
  AttemptRecord,
  AttemptReport,
  DecisionBody,
  DecisionRecord,
  StudentRecord,
  StudentState,
} from '../../course/record/studentRecord';
import { parseRubric } from '../../course/rubric/parseRubric';
import { defaultRubric, type Rubric } from '../../course/rubric/rubric';
import type { GradeSettings, LabName } from '../../grader/settings';
import type { StoredAttempt, StoredDecision, StoredStudent } from '../../storage/studentRows';
import { unpacked } from '../../support/packed';
import { digest } from '../secrets';

/** Which attempts are graded first. */
export const TURNS = { oneStudent: 0, wholeClass: 1 } as const;

export interface SheetDetails extends SheetView {
  readonly file: string;
  /** What picked the column. */
  readonly asked?: string;
  /** Of the file as it was given. */
  readonly hash: string;
}

/** Hashes of what `referee grade` was given. */
export type RunInputs = Readonly<Record<'rubric' | 'sheet' | 'download', string>>;

export interface Details {
  readonly platform?: Platform;
  readonly sheet?: SheetDetails;
  /** The version in which the sheet was given. */
  readonly sheetSince?: number;
  /** The title of the course on a learning platform that it belongs to. */
  readonly course?: string;
  /** In an output folder: what its runs have called the assignment. */
  readonly called?: { readonly canvasId?: string; readonly name?: string };
  /** In an output folder: the options of its last run that decide verdicts. */
  readonly grading?: Omit<GradeSettings, 'jobs' | 'protection'>;
  readonly lastRun?: RunInputs;
}

export interface KeptAttempt extends AttemptRecord, Partial<Pick<GradedAttempt, 'terms' | 'grader'>> {
  readonly id: string;
  readonly summary: AttemptSummary;
  readonly isQueued: boolean;
}

export interface KeptStudent extends StudentRecord {
  readonly attempts: readonly KeptAttempt[];
  readonly stored: StoredStudent;
}

const rubrics = new LRUCache<string, Rubric>({ max: 100 });

export function rubricOf({ lab, rubric: text }: { lab: string; rubric: string | null }): Rubric {
  const key = JSON.stringify([lab, text]);
  const rubric =
    rubrics.get(key) ??
    (text === null ? defaultRubric(lab as LabName) : parseRubric(text, 'The rubric', lab as LabName));
  rubrics.set(key, rubric);
  return rubric;
}

/** By which the checks that were sent with a student's own link are found. */
export function ownerOf(assignmentId: string, studentId: string): string {
  return digest(JSON.stringify([assignmentId, studentId]));
}

export function stateOf({ state }: { state: string }): StudentState {
  return JSON.parse(state) as StudentState;
}

export function recordOf(stored: StoredStudent, rubric: Rubric): KeptStudent {
  const attempts = stored.attempts.map(attemptOf);
  const latest = attempts.at(-1);
  const state = stateOf(stored);
  const isGraded = !state.isWithdrawn && latest?.isQueued === false && latest.terms === termsOf(rubric);
  const { report, sources } = (isGraded && stored.document) || {};
  return {
    id: stored.id,
    state,
    attempts,
    decisions: stored.decisions.map(decisionOf),
    report: report ? unpacked<AttemptReport>(report) : undefined,
    sources: sources ? unpacked<SourceFile[]>(sources) : undefined,
    stored,
  };
}

export function decisionOf({ id, version, by, at, content, undoneBy }: StoredDecision): DecisionRecord {
  return { ...(JSON.parse(content) as DecisionBody), id, version, by, at: Number(at), undoneBy: undoneBy ?? undefined };
}

function attemptOf({ id, number, fingerprint, arrival, status, result }: StoredAttempt): KeptAttempt {
  const { terms, grader } = JSON.parse(result ?? '{}') as Partial<GradedAttempt>;
  const summary = JSON.parse(arrival) as AttemptSummary;
  return { id, number, fingerprint, summary, terms, grader, isQueued: status === 'queued' || status === 'running' };
}
