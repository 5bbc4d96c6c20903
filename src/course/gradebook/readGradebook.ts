import { isUtf8 } from 'node:buffer';
import { stringify } from 'csv-stringify/sync';
import { BYTE_ORDER_MARK } from '../../support/csv';
import type { TextReader } from '../../support/text';
import { UserError } from '../../support/userError';
import { parseTable, rowError, type Row } from '../csvTable';
import { canvasSheet, isCanvasHeader } from './canvasSheet';
import { isMoodleHeader, moodleSheet } from './moodleSheet';
import type { Filling, Sheet } from './sheet';

export interface Gradebook extends Sheet {
  /** The file to import, with these fillings by line. Titles above the header would stop an import. */
  filledWith(fillings: ReadonlyMap<number, Filling>): string;
  /** A file that reads as this one does, but for these rows. */
  without(rows: readonly Row[]): string;
}

export function readGradebook(bytes: Buffer, file: string, reader: TextReader, assignment?: string): Gradebook {
  const table = parseTable(
    reader.text(bytes, file),
    file,
    (cells) => isCanvasHeader(cells) || isMoodleHeader(cells, assignment),
  );
  if (!table) {
    throw new UserError(
      `${file} is not a Canvas gradebook (with the columns Student and ID) or a Moodle grading worksheet (with Grade, Betyg or Ocena) saved as CSV. For Moodle in another language, name the grade's column with --assignment.`,
    );
  }
  const { header, rows, delimiter } = table;
  const sheet = isCanvasHeader(header) ? canvasSheet(table, assignment) : moodleSheet(table, assignment);
  const shifted = rows.find(({ cells }) => cells.slice(header.length).some((cell) => cell.trim() !== ''));
  if (shifted)
    throw rowError(table, shifted, `there are more cells than headers. Is a "${delimiter}" missing its quotes?`);

  // The platforms import UTF-8, which Excel tells by the mark.
  const start = bytes.indexOf(BYTE_ORDER_MARK) === 0 || !isUtf8(bytes) ? BYTE_ORDER_MARK : '';
  const format = { delimiter, record_delimiter: bytes.includes('\r') ? '\r\n' : '\n', quoted_match: '\n' };
  const written = (records: (readonly string[])[]): string => start + stringify(records, format);
  return {
    ...sheet,
    filledWith: (fillings) => written(sheet.toImport(fillings)),
    without: (gone) =>
      written([header, ...rows.filter((row) => !gone.some(({ line }) => line === row.line)).map(({ cells }) => cells)]),
  };
}
