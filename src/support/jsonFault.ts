import { printParseErrorCode, visit } from 'jsonc-parser';

export interface JsonFault {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** Counts from 0. */
  readonly position: number;
  readonly cause: string;
}

/** Where text that `JSON.parse` has refused first goes wrong; Node's own message often leaves that out. */
export function findJsonFault(text: string): JsonFault {
  let fault: JsonFault = {
    line: 1,
    column: 1,
    position: 0,
    cause: 'it is nested too deeply, or has a stray character',
  };
  try {
    visit(
      text,
      {
        onError(code, position, _length, line, column) {
          const cause = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase();
          fault = { line: line + 1, column: column + 1, position, cause };
          throw new Error('Only the first fault matters');
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Stopped at the first fault, or out of stack.
  }
  return fault;
}
