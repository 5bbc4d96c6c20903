import { BYTE_ORDER_MARK, csvRows, type CsvStyle } from '../../support/csv';
import { plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { cellOf, columnOf, parseTable, rowError, type CsvTable, type Row } from '../csvTable';
import type { Decision } from '../rubric/markStudent';
import type { Rubric } from '../rubric/rubric';
import { readRequirement, readResult } from './readResult';

const COLUMNS = ['student', 'requirement', 'result', 'comment'] as const;
/** Where Excel wants semicolons it shows our headers in one cell, and saves them so above rows typed in columns. */
const HEADERS_IN_ONE_CELL = RegExp(`^${COLUMNS.join()};{3,}$`, 'm');

export interface OverrideRow {
  /** An id or a name, as typed. */
  readonly student: string;
  /** Absent for the mark as a whole. */
  readonly requirement?: string;
  /** Absent for a comment that changes nothing. */
  readonly value?: Decision['value'];
  readonly comment: string;
  /** The file and the line. */
  readonly place: string;
}

export function emptyOverrides(style: CsvStyle): string {
  return BYTE_ORDER_MARK + csvRows([COLUMNS], style);
}

export function parseOverrides(text: string, file: string, rubric: Rubric): OverrideRow[] {
  if (text.trim() === '') return [];
  const table = parseTable(text.replace(HEADERS_IN_ONE_CELL, COLUMNS.join(';')), file, (cells) =>
    COLUMNS.every((name) => columnOf(cells, name) >= 0),
  );
  if (!table) throw new UserError(`${file} has no line with the headers ${COLUMNS.join(', ')}.`);
  return table.rows.map((row) => overrideIn(withWholeComment(row, table), table, rubric));
}

/** A comment typed in a text editor may have the separator in it, without quotes. */
function withWholeComment(row: Row, table: CsvTable): Row {
  const { header, delimiter } = table;
  const last = header.findLastIndex((cell) => cell.trim() !== '');
  const comment = columnOf(header, 'comment');
  const result = columnOf(header, 'result');
  if (delimiter === ',' && comment === result + 1 && /^\d+,\d+$/.test(row.cells.slice(result, comment + 1).join())) {
    throw rowError(table, row, 'between commas, write a fraction with a point: 7.5.');
  }
  const rest = row.cells.slice(last, row.cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  if (rest.length <= 1) return row;
  if (comment !== last) throw rowError(table, row, 'there are more cells than headers.');
  return { ...row, cells: [...row.cells.slice(0, last), rest.join(delimiter)] };
}

function overrideIn(row: Row, table: CsvTable, rubric: Rubric): OverrideRow {
  const refuse = (cause: string): never => {
    throw rowError(table, row, cause);
  };
  const [student = '', target = '', result = '', comment = ''] = COLUMNS.map((name) =>
    cellOf(row, columnOf(table.header, name)),
  );
  if (student === '') refuse('the student is missing.');
  const names = rubric.requirements.map(({ name }) => name);
  if (swallowsALine(comment, table, ['mark', ...names])) refuse('the comment opens a " that it does not close.');
  const requirement = readRequirement(rubric, target, refuse);
  const value = result === '' && comment !== '' ? undefined : readResult(rubric, requirement, result, refuse);
  return { student, requirement: requirement?.name, value, comment, place: `${table.file}, line ${row.line}` };
}

/** An open quote runs on to the next one, and would show a classmate's override to this student instead of using it. */
function swallowsALine(comment: string, { header, delimiter }: CsvTable, targets: readonly string[]): boolean {
  const isTarget = (cell: string): boolean => targets.some((target) => plain(target) === plain(cell));
  const laterLines = comment.split('\n').slice(1);
  return laterLines.some((line) => line.split(delimiter).slice(columnOf(header, 'requirement'), -1).some(isTarget));
}
