import type { Command } from 'commander';
import { REPORT_FORMATS, type ReportFormat } from '../output/formats/report';
import type { CsvStyle } from '../support/csv';
import { semicolonsOption } from './semicolonsOption';

export interface ReportOptions extends CsvStyle {
  readonly format: ReportFormat;
  readonly output?: string;
}

/** Adds the options that `printReport` reads. */
export function addReportOptions(command: Command): Command {
  return command
    .addOption(command.createOption('--format <format>', "the report's format").choices(REPORT_FORMATS).default('text'))
    .option('--output <file>', 'write the report to this file, as UTF-8')
    .addOption(semicolonsOption());
}
