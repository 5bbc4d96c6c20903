import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Bytes that are Polish letters in Windows-1250, and symbols or letters rare in a Swedish lab in Windows-1252. */
const POLISH_BYTES = new Set(iconv.encode('ąćęłńśźżĄĆĘŁŃŚŹŻ', 'windows-1250'));
/** ä and ö are the same in both code pages, so only å tells. */
const SWEDISH_BYTES = new Set(iconv.encode('åÅ', 'windows-1252'));

/** The text of a Java file in any encoding that a student's editor saves, with plain line feeds. */
export function decodeSource(bytes: Buffer): string {
  return iconv
    .decode(bytes, encodingOf(bytes))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
}

function encodingOf(bytes: Buffer): string {
  const startsWith = (first: number, second: number): boolean => bytes[0] === first && bytes[1] === second;
  if (startsWith(0xff, 0xfe) || bytes[1] === 0) return 'utf-16le';
  if (startsWith(0xfe, 0xff) || bytes[0] === 0) return 'utf-16be';
  if (isUtf8(bytes) || startsWith(0xef, 0xbb)) return 'utf-8';
  const count = (letters: Set<number>): number => bytes.filter((byte) => letters.has(byte)).length;
  return count(POLISH_BYTES) > count(SWEDISH_BYTES) ? 'windows-1250' : 'windows-1252';
}
