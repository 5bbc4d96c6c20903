import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isArchive } from '../course/archives/entry';
import { isOutputFolder, OutputFolder } from '../course/outputFolder';
import type { MarkingOptions } from '../course/teachersFiles';
import { isInside, isSamePlace, realPlace, statsOf } from '../support/samePlace';
import { UserError } from '../support/userError';
import type { ReportOptions } from './reportOptions';

/** Every JSON report of ours has one of these at its top, and no trace or strategy has. */
const REPORT_KEYS = ['students', 'tests', 'ranking', 'costliestMistakes'];

/** Refuses to write a report over one of `inputs`, or over a file of an output folder. */
export function requireSafeOutput(output: string | undefined, inputs: readonly (string | undefined)[]): void {
  // Nothing is lost by writing to /dev/null or a pipe.
  if (output === undefined || statsOf(output)?.isFile() === false) return;
  const folder = path.dirname(realPlace(output));
  if (isOutputFolder(folder)) new OutputFolder(folder).requireNotOwn(output);
  if (inputs.some((input) => input !== undefined && isSamePlace(input, output))) throw inputOverwritten(output);
}

/** A report may go into a folder of hand-ins, but not over anyone's work there. */
export function requireSafeGradeOutput(paths: readonly string[], options: MarkingOptions & ReportOptions): void {
  const { output, out, gradebook, rubric } = options;
  if (output === undefined) return;
  if (out !== undefined) new OutputFolder(out).requireNotOwn(output);
  requireSafeOutput(output, [...paths, gradebook, rubric]);
  const place = realPlace(output);
  const isWork = statsOf(place) && (isArchive(place) || /\.(java|class|jar|yml)$/i.test(place));
  if (isWork && paths.some((folder) => isInside(place, folder))) throw inputOverwritten(output);
}

function inputOverwritten(output: string): UserError {
  return new UserError(`${output} is one of the inputs, and would be overwritten. Write the report to another file.`);
}

/** Whether `file` is an earlier run's report, which `output` is about to replace. */
export function isEarlierReport(file: string, output: string | undefined): boolean {
  if (output === undefined || !isSamePlace(file, output)) return false;
  try {
    const report = JSON.parse(readFileSync(file, 'utf8')) as object;
    return REPORT_KEYS.some((key) => key in report);
  } catch {
    return false;
  }
}
