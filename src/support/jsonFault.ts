import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON. Text needs straight double quotes, and nothing else may be printed beside it',
  PropertyNameExpected: 'a key in double quotes should come here, with no comma after the last one',
  ValueExpected: 'a value should come here, with no comma after the last one',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'more follows the end of the JSON',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'the closing quote is missing',
  InvalidEscapeCharacter: 'a backslash in text must be written \\\\',
  InvalidCharacter: 'a tab or other control character in text must be escaped',
};

/** Values as other languages write them, which the parser would blame on missing quotes. */
const NEAR_VALUES: [RegExp, string][] = [
  [/^\+\d/, 'a number takes no plus sign'],
  [/^-?\.\d/, 'a number needs a digit before its point'],
  [/^-?(NaN|Infinity)\b/, 'JSON has only finite numbers'],
  [/^(true|false|null|none)\b/i, 'JSON spells it true, false or null'],
];

export class Enough extends Error {}

/** Stops early if the visitor throws `Enough`, or if the text is nested too deep for the parser. */
export function walk(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof Enough) && (error as Error).name !== 'RangeError') throw error;
  }
}

export interface JsonFault {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** Counts from 0. */
  readonly position: number;
  /** Of the token at fault. */
  readonly length: number;
  readonly cause: string;
  /** Whether the fault is that more follows a whole value. */
  readonly isSurplus: boolean;
}

/** Where text that `JSON.parse` has refused first goes wrong; Node's own message often leaves that out. */
export function findJsonFault(text: string): JsonFault | undefined {
  let fault: JsonFault | undefined;
  walk(text, {
    onError(code, position, length, line, column) {
      const name = printParseErrorCode(code);
      const token = name === 'InvalidSymbol' ? text.slice(position, position + 10) : '';
      const cause = NEAR_VALUES.find(([start]) => start.test(token))?.[1] ?? CAUSES[name] ?? 'this is not JSON';
      fault = { line: line + 1, column: column + 1, position, length, cause, isSurplus: name === 'EndOfFileExpected' };
      throw new Enough();
    },
  });
  return fault;
}
