import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | boolean | null | undefined;

export interface CsvStyle {
  /** Semicolons between cells, and decimal commas. */
  readonly semicolons?: boolean;
}

/** Opens a CSV file, so that Excel reads it as UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

const LOOKS_LIKE_A_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function csvRows(rows: readonly (readonly CsvCell[])[], { semicolons = false }: CsvStyle = {}): string {
  const formulaInside = semicolons ? /[;,](?=\s*[=+\-@])/g : /;(?=\s*[=+\-@])/g;
  return stringify(rows as CsvCell[][], {
    delimiter: semicolons ? ';' : ',',
    record_delimiter: 'windows',
    // Excel splits on semicolons in many locales, which could start a formula in mid-name.
    quoted_match: /[;\t\r\n]/,
    cast: {
      string: (text) => (LOOKS_LIKE_A_FORMULA.test(text) ? `'${text}` : text).replace(formulaInside, "$&'"),
      number: (number) => String(number).replace('.', semicolons ? ',' : '.'),
      boolean: String,
    },
  });
}
