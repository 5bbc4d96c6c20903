import { parse, type Options } from 'csv-parse/sync';
import { plain } from '../support/spelling';
import { messageOf, UserError } from '../support/userError';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_LINES = 30;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
const WORKBOOK_NAME = /\.(xls[xmb]?|ods|numbers)$/i;
/** Most workbooks are zips, whatever they have been renamed to. */
const ZIP_START = 'PK\x03\x04';

export interface Row {
  readonly cells: readonly string[];
  /** In the file, from 1. */
  readonly line: number;
}

export interface CsvTable {
  readonly file: string;
  readonly delimiter: string;
  readonly header: readonly string[];
  /** Without the empty ones. */
  readonly rows: readonly Row[];
}

/** The header is the first line that `isHeader` with some separator. Undefined if there is none. */
export function parseTable(text: string, file: string, isHeader: (cells: string[]) => boolean): CsvTable | undefined {
  const lines = text.split('\n');
  for (const [index, line] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const [header] = parse(line, { ...LENIENT, delimiter, skip_records_with_error: true });
      if (!header || !isHeader(header)) continue;
      // A spreadsheet may save a million empty rows after the last, and the parser is slow on rows of uneven length.
      const end = lines.findLastIndex((each) => each.replaceAll(delimiter, '').trim() !== '') + 1;
      // Blank lines stand in for those above, so that the parser counts lines as an editor does.
      const body = '\n'.repeat(index) + lines.slice(index, end).join('\n');
      return { file, delimiter, header, rows: rowsOf(body, file, delimiter).slice(1) };
    }
  }
  if (WORKBOOK_NAME.test(file) || text.startsWith(ZIP_START)) {
    throw new UserError(`${file} is a workbook, not a CSV file. In the spreadsheet, save it as "CSV UTF-8".`);
  }
  return undefined;
}

function rowsOf(text: string, file: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let linesRead = 0;
  try {
    parse(text, {
      ...LENIENT,
      delimiter,
      on_record(cells: string[], { lines }) {
        const content = cells.join('');
        if (content.trim() !== '') rows.push({ cells, line: lines + 1 - content.split('\n').length });
        linesRead = lines;
        return null;
      },
    });
  } catch (error) {
    const line = 1 + text.split('\n').findIndex((each, index) => index >= linesRead && each !== '');
    throw new UserError(`${file}, line ${line}: ${messageOf(error)}`);
  }
  return rows;
}

export function cellOf({ cells }: Row, column: number): string {
  return cells[column]?.trim() ?? '';
}

export function rowError({ file }: CsvTable, { line }: Row, cause: string): UserError {
  return new UserError(`${file}, line ${line}: ${cause}`);
}

/** The first column that has one of these names, however it is spelt; -1 if there is none. */
export function columnOf(header: readonly string[], ...names: readonly string[]): number {
  return header.findIndex((cell) => names.some((name) => plain(name) === plain(cell)));
}

/** A spreadsheet drops the leading zeros of an id, or gives it decimals. */
export function idKey(id: string): string {
  return id
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^0*(\d+)(?:[.,]0+)?$/, '$1');
}
