// LTI's own names, and the reading of what a platform sends.
import type { Role } from '../../contract/assignments';
import { clipped } from '../../support/words';

const SPEC = 'https://purl.imsglobal.org/spec';

export const CLAIM = `${SPEC}/lti/claim/`;
export const GRADEBOOK_CLAIM = `${SPEC}/lti-ags/claim/endpoint`;
export const ROSTER_CLAIM = `${SPEC}/lti-nrps/claim/namesroleservice`;
export const TOOL_CONFIGURATION = `${SPEC}/lti-tool-configuration`;

export const SCOPES = {
  score: `${SPEC}/lti-ags/scope/score`,
  results: `${SPEC}/lti-ags/scope/result.readonly`,
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

const IN_THE_COURSE = /^http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/]/;
const NAME_LENGTH = 100;

export function fieldIn(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, name) => (inner as Record<string, unknown> | null | undefined)?.[name], value);
}

/** Undefined unless it is a text that can be stored. Moodle writes some ids as numbers. */
export function textIn(value: unknown, ...path: string[]): string | undefined {
  const found = fieldIn(value, ...path);
  const text = typeof found === 'number' ? String(found) : found;
  return typeof text === 'string' && /^[^\p{Cc}\p{Cs}]{1,2000}$/u.test(text) ? text : undefined;
}

export function listIn(value: unknown, ...path: string[]): unknown[] {
  const found = fieldIn(value, ...path);
  return Array.isArray(found) ? found : [];
}

/** Fit to be a `Name`. */
export function titleIn(value: unknown, ...path: string[]): string | undefined {
  const found = fieldIn(value, ...path);
  if (typeof found !== 'string') return undefined;
  return clipped(found.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim(), NAME_LENGTH) || undefined;
}

export interface Person {
  /** The platform's, which is also a student's id in the assignment. */
  readonly id: string;
  /** Unless the platform keeps it back. */
  readonly name?: string;
}

/** From a launch's claims, or a member of a roster. */
export function personIn(value: unknown, idField: 'sub' | 'user_id'): Person | undefined {
  const id = textIn(value, idField);
  const name = titleIn(value, 'name') ?? [titleIn(value, 'given_name'), titleIn(value, 'family_name')].join(' ').trim();
  // Moodle writes it so in a roster, but not in a launch.
  const plain = clipped(name.replaceAll('&amp;', '&'), NAME_LENGTH);
  return id && id.length <= 200 ? { id, name: plain || undefined } : undefined;
}

/** Only roles in this course count: one who teaches another has the institution's role of instructor here too. */
export function roleAmong(roles: readonly unknown[]): Role | undefined {
  const own = roles.map((role) => textIn(role)?.replace(IN_THE_COURSE, '') ?? '');
  // Canvas calls an assistant an instructor too.
  if (own.some((role) => /^(Instructor#)?(TeachingAssistant|Grader)/.test(role))) return 'assistant';
  if (own.includes('Instructor')) return 'teacher';
  return own.includes('Learner') ? 'student' : undefined;
}
