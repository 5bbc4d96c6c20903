import { grouped } from '../../support/words';
import { Problem } from '../problem';

/** Of one assignment. */
export const MAX_STUDENTS = 5000;
export const MAX_ROUNDS = 1000;
export const MAX_LINKS = 20_000;

/** Of one student. */
export const MAX_ATTEMPTS = 100;
export const MAX_DECISIONS = 500;

/** About what is stored for a student, and for an attempt beside its files. */
export const STUDENT_BYTES = 3000;
export const REPORT_BYTES = 10_000;

export function requireAtMost(most: number, count: number, what: string): void {
  if (count > most) throw new Problem('assignment-full', `There can be at most ${grouped(most)} ${what}.`);
}
