import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save in Sweden and Poland. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1250'];
/** Such lines say nothing of the encoding, and pages of Java would drown the few letters that do. */
const ASCII_LINES = /^[\t -~]*(\r?\n|$)/gm;

/** The text of a user's file, with "\n" for every line break and no byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sample = Buffer.from(buffer.toString('latin1').replace(ASCII_LINES, ''), 'latin1');
  const { encoding } = chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: sample.length + 1 });
  // iconv tells UTF-16's byte order better. Files joined end to end have a byte-order mark at each seam.
  return iconv
    .decode(buffer, encoding?.replace(/-[lb]e$/i, '') ?? 'utf-8')
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF+/gm, '');
}
