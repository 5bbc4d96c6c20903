import { formatReport } from '../output/formats/formatReport';
import { exitStatus, type Report } from '../output/formats/report';
import { replaceFile } from '../support/replaceFile';
import { messageOf, UserError } from '../support/userError';
import type { ReportOptions } from './reportOptions';

/** Writes the report where the options say, and sets the exit status from its verdicts. */
export function printReport(report: Report, { format, output, semicolons }: ReportOptions): void {
  const text = formatReport(report, format, { semicolons });
  if (output === undefined) process.stdout.write(text);
  else {
    try {
      replaceFile(output, text);
    } catch (error) {
      throw new UserError(`Could not write the report to ${output}: ${messageOf(error)}`);
    }
  }
  process.exitCode = exitStatus(report);
}
