import { fitsInHeap } from '../../support/jsonWeight';
import { isObject, type JsonPath } from '../read/values';
import { syntaxProblem, type FileProblem } from './positions';

export interface TraceEntry {
  readonly value: unknown;
  /** In JSON Lines, or in a file of one line. */
  readonly line?: number;
  /** Leads from the top of the file to the trace. */
  readonly path: JsonPath;
}

/** How far to look for a whole trace on one line, when the first line is not one. */
const LINES_SAMPLED = 50;

export const TOO_LARGE_FOR_MEMORY: FileProblem = {
  cause:
    'It is too large for the memory that Node may use here. Check its traces apart, or allow more, as with NODE_OPTIONS=--max-old-space-size=4096.',
};

/** What a file holds: one trace, a list, `{traces}`, or one of those on each line. Read only as far as it is asked. */
export function* traceEntries(text: string): Generator<TraceEntry | FileProblem> {
  const whole = parsed(text);
  if (whole !== undefined) yield* entriesIn(whole, text.trimEnd().includes('\n') ? undefined : 1);
  else if (text.trim() === '') yield { line: 1, cause: 'The file is empty.' };
  else if (!isJsonLines(text)) yield whyUnparsed(text);
  else {
    for (const [line, content] of filledLines(text)) {
      const value = parsed(content);
      if (value === undefined) yield { ...whyUnparsed(content), line };
      else yield* entriesIn(value, line);
    }
  }
}

function parsed(text: string): unknown {
  try {
    return fitsInHeap(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function whyUnparsed(text: string): FileProblem {
  return fitsInHeap(text) ? syntaxProblem(text) : TOO_LARGE_FOR_MEMORY;
}

function* entriesIn(value: unknown, line: number | undefined): Generator<TraceEntry> {
  const wrapped = isObject(value) && Array.isArray(value.traces);
  const list = wrapped ? value.traces : value;
  if (!Array.isArray(list)) yield { value, line, path: [] };
  else
    for (const [index, item] of list.entries())
      yield { value: item, line, path: wrapped ? ['traces', index] : [index] };
}

function* filledLines(text: string): Generator<[line: number, content: string]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const content = text.slice(start, end);
    if (content.trim() !== '') yield [line, content];
    start = end + 1;
  }
}

function isJsonLines(text: string): boolean {
  let sampled = 0;
  for (const [, content] of filledLines(text)) {
    const value = parsed(content);
    if (sampled === 0 ? typeof value === 'object' : isObject(value) && 'game' in value) return true;
    // A line that opens a list or an object for the next ones to fill belongs to a document.
    if (/^\s*[[{]/.test(content) && /[[{,:]$/.test(content.trimEnd())) return false;
    if (++sampled === LINES_SAMPLED) return false;
  }
  return false;
}
