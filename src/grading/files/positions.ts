import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import type { JsonPath } from '../read/values';
import { shown } from '../words';
import type { FileProblem } from './decode';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON. Text needs straight double quotes, and nothing else may be printed to the file',
  PropertyNameExpected: 'a key in double quotes should come here, with no comma after the last one',
  ValueExpected: 'a value should come here, with no comma after the last one',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'more follows the end of the JSON. Put several traces in a list, or one on each line',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'the closing quote is missing',
  InvalidEscapeCharacter: 'a backslash in text must be written \\\\',
  InvalidCharacter: 'a tab or other control character in text must be escaped',
};

class Enough extends Error {}

/** Stops early if the visitor throws `Enough`, or if the text is nested too deep for the parser. */
function walk(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof Enough) && (error as Error).name !== 'RangeError') throw error;
  }
}

/** The first mistake in a text that is not JSON. Lines count from 1. */
export function syntaxProblem(text: string): Required<FileProblem> {
  let problem = { line: 1, cause: 'This is not JSON.' };
  walk(text, {
    onError(code, offset, length, line, column) {
      const content = text.trimEnd();
      const inLastToken = offset + length >= content.length && /^\s*[[{]/.test(content) && !/[\]}]$/.test(content);
      const [excerpt] = text.slice(offset, offset + 20).split('\n', 1);
      const cause = CAUSES[printParseErrorCode(code)] ?? 'this is not JSON';
      problem =
        offset >= content.length || inLastToken
          ? { line: lineCount(content), cause: 'The JSON is cut off. Was the program stopped, or the file not closed?' }
          : { line: line + 1, cause: `At ${shown(excerpt)} in column ${column + 1}: ${cause}.` };
      throw new Enough();
    },
  });
  return problem;
}

function lineCount(text: string): number {
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

interface Branch {
  line?: number;
  readonly children: Map<string | number, Branch>;
}

/** The line of each path's value, or of its nearest parent that exists. One pass serves all paths. */
export function linesOf(text: string, paths: readonly JsonPath[]): number[] {
  const root: Branch = { children: new Map() };
  const chains = paths.map((path) => {
    let branch = root;
    return [root, ...path.map((key) => (branch = childOf(branch, key)))];
  });
  let unseen = new Set(chains.flat()).size;

  const open: { branch: Branch | undefined; key: string | number }[] = [];
  const enter = (line: number): Branch | undefined => {
    const parent = open.at(-1);
    const branch = parent ? parent.branch?.children.get(parent.key) : root;
    if (parent && typeof parent.key === 'number') parent.key++;
    if (branch && branch.line === undefined) {
      branch.line = line + 1;
      if (--unseen === 0) throw new Enough();
    }
    return branch;
  };
  walk(text, {
    onObjectBegin: (_offset, _length, line) => void open.push({ branch: enter(line), key: '' }),
    onArrayBegin: (_offset, _length, line) => void open.push({ branch: enter(line), key: 0 }),
    onLiteralValue: (_value, _offset, _length, line) => void enter(line),
    onObjectProperty(key) {
      const parent = open.at(-1);
      if (parent) parent.key = key;
    },
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
  });
  return chains.map((chain) => chain.findLast((branch) => branch.line !== undefined)?.line ?? 1);
}

function childOf(parent: Branch, key: string | number): Branch {
  const child = parent.children.get(key) ?? { children: new Map() };
  parent.children.set(key, child);
  return child;
}
