import type { ReportResult } from '../grading/report/report';
import type { Role } from './candidates';
import type { Rulings } from './settings';

/** A verdict that has yet to get its requirement's name. */
export type Finding = Omit<ReportResult, 'name'>;

/** One run of the harness, and the requirements that it decides. */
export interface Check {
  /** Its name in java/harness/Runner.java. */
  readonly id: string;
  readonly input?: string;
  readonly requirements: readonly string[];
  /** One finding a requirement, from what the harness observed or, if it judged for itself, from its silence. */
  judge(observations: unknown, rulings: Rulings): Finding[];
}

/** The checks on one class of the lab. */
export interface Part {
  readonly role: Role;
  readonly checks: readonly Check[];
  /** What each requirement gets if the hand-in has no such class. */
  readonly ifAbsent: Finding;
}

export type Lab = readonly Part[];

export function requirementsOf(checks: readonly Check[]): string[] {
  return checks.flatMap((check) => check.requirements);
}

export function withNotes(finding: Finding, notes: readonly (string | undefined)[]): Finding {
  const note = [...new Set([finding.note, ...notes])].filter(Boolean).join(' ');
  return note === '' ? finding : { ...finding, note };
}
