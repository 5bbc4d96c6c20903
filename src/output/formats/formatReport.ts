import type { CsvStyle } from '../../support/csv';
import { csvReport } from './csv';
import { gradescopeResults } from './gradescope';
import { jsonReport } from './json';
import { junitReport } from './junit';
import type { Report, ReportFormat } from './report';
import { textReport } from './text';

const FORMATTERS: Record<ReportFormat, (report: Report, style?: CsvStyle) => string> = {
  text: textReport,
  json: jsonReport,
  gradescope: (report) => `${JSON.stringify(gradescopeResults(report), null, 2)}\n`,
  junit: junitReport,
  csv: csvReport,
};

export function formatReport(report: Report, format: ReportFormat, style?: CsvStyle): string {
  return FORMATTERS[format](report, style);
}
