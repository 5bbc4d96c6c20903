import { TABLE_BYTES } from './holdTable';
import { BUILT_IN_STRATEGIES, MAX_NAME_LENGTH } from './limits';
import { GOAL } from './positions';
import type { FieldError } from '../../contract/problem';

/** `at` is a path inside the strategy, and `cause` the rest of a sentence about it. */
interface Fault {
  readonly at: string;
  readonly cause: string;
}

const FORMS: Record<string, (value: unknown) => Fault | undefined> = {
  builtIn: builtInFault,
  holdAt: (value) => (isPot(value) ? undefined : potFault('holdAt', value)),
  thresholds: thresholdsFault,
  table: tableFault,
};
const FORM_NAMES = Object.keys(FORMS);

const BASE64_LENGTH = 4 * Math.ceil(TABLE_BYTES / 3);
const LONGEST_QUOTE = 40;

/** The first fault of a strategy at `path` (such as "opponent", or "" for a whole file). Never throws on JSON. */
export function strategyProblem(value: unknown, path: string): FieldError | undefined {
  const fault = strategyFault(value);
  if (!fault) return undefined;
  const fullPath = [path, fault.at].filter(Boolean).join('.');
  const owner = isObject(value) && !nameFault(value.name) ? `"${value.name as string}": ` : '';
  return { path: fullPath, message: `${owner}${fullPath || 'The strategy'} ${fault.cause}.` };
}

function strategyFault(value: unknown): Fault | undefined {
  if (!isObject(value)) return mustBe('', 'an object such as {"holdAt": 20}', value);
  const fields = Object.keys(value).filter((field) => field !== 'name' && value[field] !== undefined);
  const unknown = fields.find((field) => !FORM_NAMES.includes(field));
  const choice = `one of ${FORM_NAMES.join(', ')}`;
  if (unknown !== undefined) {
    return { at: '', cause: `has the unknown field ${shown(unknown)}; beside name it takes ${choice}` };
  }
  const [form] = fields;
  if (form === undefined || fields.length > 1) {
    return { at: '', cause: `needs exactly ${choice}, but it has ${fields.join(' and ') || 'none'}` };
  }
  return (value.name === undefined ? undefined : nameFault(value.name)) ?? FORMS[form]?.(value[form]);
}

function nameFault(name: unknown): Fault | undefined {
  // A character is at most two code units, which spares counting a huge text.
  const fits = typeof name === 'string' && name.length <= 2 * MAX_NAME_LENGTH && [...name].length <= MAX_NAME_LENGTH;
  if (!fits || name === '') return mustBe('name', `text of 1 to ${MAX_NAME_LENGTH} characters`, name);
  if (/\p{Cc}/u.test(name)) return mustBe('name', 'free of control characters', name);
  return name.isWellFormed() ? undefined : mustBe('name', 'valid Unicode', name);
}

function builtInFault(value: unknown): Fault | undefined {
  if (BUILT_IN_STRATEGIES.some((known) => known === value)) return undefined;
  return mustBe('builtIn', BUILT_IN_STRATEGIES.map(shown).join(' or '), value);
}

function thresholdsFault(rows: unknown): Fault | undefined {
  if (!isListOfScores(rows)) return mustBe('thresholds', `a list of ${GOAL} rows, one for each own score`, rows);
  for (const [score, row] of rows.entries()) {
    const at = `thresholds[${score}]`;
    if (!isListOfScores(row)) return mustBe(at, `a list of ${GOAL} numbers, one for each opponent's score`, row);
    const wrong = row.findIndex((pot) => !isPot(pot));
    if (wrong >= 0) return potFault(`${at}[${wrong}]`, row[wrong]);
  }
  return undefined;
}

function tableFault(table: unknown): Fault | undefined {
  const expected = `${TABLE_BYTES} bytes in base64 (${BASE64_LENGTH} characters)`;
  // Twice the length leaves room for line breaks.
  if (typeof table !== 'string' || table.length > 2 * BASE64_LENGTH) return mustBe('table', expected, table);
  const byteCount = decodedLength(table);
  if (byteCount === TABLE_BYTES) return undefined;
  if (byteCount !== undefined) return { at: 'table', cause: `must be ${expected}, but it holds ${byteCount} bytes` };

  const stray = /[^A-Za-z0-9+/=\t\n\f\r ]/u.exec(table);
  const detail = stray
    ? `character ${stray.index + 1} is ${shown(stray[0])}, and only A-Z, a-z, 0-9, + and / are allowed`
    : 'it is cut off, or has an = in the wrong place';
  return { at: 'table', cause: `is not base64: ${detail}` };
}

/** Decoding natively is ten times quicker than matching a pattern. */
function decodedLength(base64: string): number | undefined {
  try {
    return atob(base64).length;
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isListOfScores(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length === GOAL;
}

function isPot(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0;
}

function potFault(at: string, value: unknown): Fault {
  return mustBe(at, 'a whole number of 0 or more', value);
}

function mustBe(at: string, expected: string, actual: unknown): Fault {
  return { at, cause: `must be ${expected}, but it is ${shown(actual)}` };
}

/** Short and safe to print, however large or deep the value is. */
function shown(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string' && value.length > LONGEST_QUOTE) return `a text of ${value.length} characters`;
  return JSON.stringify(value);
}
