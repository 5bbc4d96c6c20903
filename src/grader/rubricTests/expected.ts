import { parseDecimal } from '../../support/spelling';
import { shown } from '../../support/words';
import type { Expected } from '../criteria';

export type Returned = number | boolean | string | null | readonly Returned[];

/** A float has about seven digits. */
const TOLERANCE = 1e-6;

export function isAsExpected(returned: Returned, expected: Expected): boolean {
  if (typeof expected !== 'string') {
    if (typeof returned !== 'object' || returned?.length !== expected.length) return false;
    return expected.every((item, index) => isAsExpected(returned[index] ?? null, item));
  }
  const value = readLike(expected, returned);
  if (typeof value !== 'number' || typeof returned !== 'number') return value === returned;
  const areWhole = Number.isInteger(value) && Number.isInteger(returned);
  return Math.abs(value - returned) <= (areWhole ? 0 : TOLERANCE * Math.max(1, Math.abs(value)));
}

export function shownExpected(expected: Expected, returned: Returned): string {
  return shown(readLike(expected, returned));
}

/** "007" is a text to a test that returns one, and 7 to any other. */
function readLike(expected: Expected, returned: Returned): Returned {
  if (typeof expected !== 'string') {
    const items = (typeof returned === 'object' && returned) || [];
    return expected.map((item, index) => readLike(item, items[index] ?? items[0] ?? null));
  }
  if (typeof returned === 'string') return expected;
  if (/^(true|yes)$/i.test(expected)) return true;
  if (/^(false|no)$/i.test(expected)) return false;
  if (expected === 'null') return null;
  const number = /^[+-]?\d+$/.test(expected) ? Number(expected) : parseDecimal(expected.replace(/^-/, ''));
  if (number === undefined) return expected;
  return expected.startsWith('-') ? -Math.abs(number) : number;
}
