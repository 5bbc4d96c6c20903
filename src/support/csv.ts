import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | boolean | null | undefined;

/** Opens a CSV file, so that Excel reads it as UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

const LOOKS_LIKE_A_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function csvRows(rows: readonly (readonly CsvCell[])[]): string {
  return stringify(rows as CsvCell[][], {
    record_delimiter: 'windows',
    // Excel splits on semicolons in many locales, which could start a formula in mid-name.
    quoted_match: /[;\t\r\n]/,
    cast: {
      string: (text) => (LOOKS_LIKE_A_FORMULA.test(text) ? `'${text}` : text).replace(/;(?=\s*[=+\-@])/g, ";'"),
      boolean: String,
    },
  });
}
