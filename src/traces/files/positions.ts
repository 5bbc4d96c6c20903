import { Enough, findJsonFault, walk } from '../../support/jsonFault';
import type { JsonPath } from '../read/values';
import { shown } from '../../support/words';

/** A file, or a line of one, that cannot be read. */
export interface FileProblem {
  readonly line?: number;
  readonly cause: string;
}

/** The first mistake in a text that is not JSON. Lines count from 1. */
export function syntaxProblem(text: string): Required<FileProblem> {
  const fault = findJsonFault(text);
  if (!fault) return { line: 1, cause: 'This is not JSON.' };
  const { line, column, position, length, cause, isSurplus } = fault;
  const content = text.trimEnd();
  const inLastToken = position + length >= content.length && /^\s*[[{]/.test(content) && !/[\]}]$/.test(content);
  if (position >= content.length || inLastToken) {
    return { line: lineCount(content), cause: 'The JSON is cut off. Was the program stopped, or the file not closed?' };
  }
  const [excerpt] = text.slice(position, position + 20).split('\n', 1);
  const advice = isSurplus ? ' Put several traces in a list, or one on each line.' : '';
  return { line, cause: `At ${shown(excerpt)} in column ${column}: ${cause}.${advice}` };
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
