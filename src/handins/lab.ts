import type { ReportResult } from '../reports/report';
import type { Role } from './candidates';
import type { Rulings } from './settings';

/** A verdict that has yet to get its requirement's name. */
export type Judgement = Omit<ReportResult, 'name'>;

/** One run of the harness, and the requirements that it decides. */
export interface RequirementCheck {
  /** Its name in java/harness/Runner.java. */
  readonly id: string;
  readonly input?: string;
  readonly requirements: readonly string[];
  /** One finding a requirement, from what the harness observed or, if it judged for itself, from its silence. */
  judge(observations: unknown, rulings: Rulings): Judgement[];
}

/** The checks on one class of the lab. */
export interface Part {
  readonly role: Role;
  readonly checks: readonly RequirementCheck[];
  /** What each requirement gets if the hand-in has no such class. */
  readonly ifAbsent: Judgement;
}

export type Lab = readonly Part[];

export function requirementsOf(checks: readonly RequirementCheck[]): string[] {
  return checks.flatMap((check) => check.requirements);
}

export function withNotes(finding: Judgement, notes: readonly (string | undefined)[]): Judgement {
  const note = [...new Set([finding.note, ...notes])].filter(Boolean).join(' ');
  return note === '' ? finding : { ...finding, note };
}
