import { readFileSync, statSync } from 'node:fs';
import { checkFile, unreadableFile, type FileResult } from '../traces/files/checkFile';
import { studentResults } from '../traces/files/studentResults';
import { printable } from '../output/formats/text';
import type { StudentReport } from '../output/formats/report';
import { requiredScenarioNames, unknownSetMessage } from '../traces/requireSets';
import type { StudentLayout } from '../support/studentLayout';
import { codePageRemark, type CodePageUse } from '../support/text';
import { messageOf, UserError } from '../support/userError';
import { filesOf, findStudents, STANDARD_INPUT } from './checkStudents';
import { requireSafeOutput } from './outputFile';
import { printReport } from './printReport';
import { withProgress } from './progress';
import type { ReportOptions } from './reportOptions';

export interface CheckCommandOptions extends ReportOptions {
  readonly require?: readonly string[];
  readonly strict?: boolean;
  readonly students: StudentLayout;
}

/** Room for the export of the longest game, and well under the longest string that Node can hold. */
const MAX_MEGABYTES = 256;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

export async function runCheck(paths: readonly string[], options: CheckCommandOptions): Promise<void> {
  const unknownSet = unknownSetMessage(options.require);
  if (unknownSet) throw new UserError(unknownSet);
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new UserError('Name a trace file or a folder, or pipe traces to standard input.');
  }

  const required = requiredScenarioNames(options.require);
  const handIns = findStudents(paths.length > 0 ? paths : [STANDARD_INPUT], options.students, options.output);
  requireSafeOutput(options.output, filesOf(handIns));
  const total = handIns.reduce((sum, { files }) => sum + files.length, 0);
  const codePages: CodePageUse[] = [];
  const students = await withProgress('files', total, async (report) => {
    const reports: StudentReport[] = [];
    let done = 0;
    for (const { name, files } of handIns) {
      const found: FileResult[][] = [];
      for (const file of files) {
        found.push(await resultsOf(file, options.strict === true, (use) => codePages.push(use)));
        report(++done);
      }
      reports.push({ name, results: studentResults(found.flat(), required) });
    }
    return reports;
  });
  printReport({ students, columns: required }, options);
  for (const remark of codePageRemark(codePages)) console.error(`Warning: ${printable(remark)}`);
}

/** One student's unreadable file must not stop the marking of the others. */
async function resultsOf(file: string, strict: boolean, onCodePage: (use: CodePageUse) => void): Promise<FileResult[]> {
  const name = file === STANDARD_INPUT ? 'standard input' : file;
  let bytes: Uint8Array | undefined;
  try {
    if (file === STANDARD_INPUT) bytes = await readStandardInput();
    else if (statSync(file).size <= MAX_BYTES) bytes = readFileSync(file);
  } catch (error) {
    return [unreadableFile(name, { cause: `It cannot be read (${messageOf(error)}).` })];
  }
  if (bytes) return checkFile(name, bytes, strict, onCodePage);
  return [unreadableFile(name, { cause: `It is larger than ${MAX_MEGABYTES} MB. Does the program ever stop?` })];
}

/** Undefined if there is too much of it. */
async function readStandardInput(): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
