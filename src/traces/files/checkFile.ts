import { heapBudget } from '../../support/jsonWeight';
import { TextReader, type CodePageUse } from '../../support/text';
import { checkTrace } from '../checkTrace';
import type { JsonPath } from '../read/values';
import type { CheckResult } from '../../contract/verdicts';
import { linesOf, type FileProblem } from './positions';
import { TOO_LARGE_FOR_MEMORY, traceEntries } from './traceEntries';

/** After this many unreadable entries, a file is taken for something other than traces. */
const MAX_UNREADABLE = 500;
/** Decoding holds two copies of a text, at two bytes a character. */
const HEAP_BYTES_PER_BYTE = 4;

export interface FileResult extends CheckResult {
  file?: string;
  line?: number;
}

const TURTLES_TRACE = /"game"\s*:\s*"turtles"/i;

/** A file that is not Unicode is in the code page of its handout, which for turtles is Polish. */
function textOf(file: string, bytes: Uint8Array, onCodePage?: (use: CodePageUse) => void): string {
  let reader = new TextReader('sv');
  let text = reader.text(bytes, file);
  if (reader.differsFrom('pl') && TURTLES_TRACE.test(text)) {
    reader = new TextReader('pl');
    text = reader.text(bytes, file);
  }
  for (const use of reader.uses) onCodePage?.(use);
  return text;
}

/** The verdict on each trace in a file. `file` is what reports call it. */
export function checkFile(
  file: string,
  bytes: Uint8Array,
  strict: boolean,
  onCodePage?: (use: CodePageUse) => void,
): FileResult[] {
  if (bytes.length * HEAP_BYTES_PER_BYTE > heapBudget()) return [unreadableFile(file, TOO_LARGE_FOR_MEMORY)];
  const text = textOf(file, bytes, onCodePage);
  const results: FileResult[] = [];
  const unplaced = new Map<FileResult, JsonPath>();
  let unreadable = 0;
  for (const entry of traceEntries(text)) {
    if (unreadable === MAX_UNREADABLE) {
      const cause = `The rest of the file was not read, after ${MAX_UNREADABLE} entries that could not be.`;
      results.unshift({ name: file, verdict: 'invalid', message: cause, file, line: entry.line });
      break;
    }
    if ('cause' in entry) {
      results.push({ name: file, verdict: 'invalid', message: entry.cause, file, line: entry.line });
      unreadable++;
      continue;
    }
    const { result, path } = checkTrace(entry.value, `trace ${results.length + 1}`, strict);
    const placed = { ...result, file, line: entry.line };
    results.push(placed);
    if (result.verdict !== 'pass' && entry.line === undefined) unplaced.set(placed, [...entry.path, ...path]);
    if (result.verdict === 'invalid') unreadable++;
  }
  if (results.length === 0) return [unreadableFile(file, { line: 1, cause: 'The list of traces is empty.' })];

  const lines = unplaced.size > 0 ? linesOf(text, [...unplaced.values()]) : [];
  [...unplaced.keys()].forEach((result, index) => (result.line = lines[index]));
  return results.map((result) => (result.verdict === 'invalid' ? withPlace(result) : result));
}

export function unreadableFile(file: string, { line, cause }: FileProblem): FileResult {
  return withPlace({ name: file, verdict: 'invalid', message: cause, file, line });
}

function withPlace(result: FileResult): FileResult {
  const { file, line, message } = result;
  return { ...result, message: `${file}${line === undefined ? '' : `, line ${line}`}: ${message}` };
}
