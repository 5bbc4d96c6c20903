import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Problem } from '../../services/problem';
import { findJsonFault } from '../../support/jsonFault';

const CURE =
  'Send the body as UTF-8, or name its encoding, as in "Content-Type: application/json; charset=iso-8859-1". ' +
  "In Windows PowerShell, add -ContentType 'application/json; charset=utf-8'.";

/** iconv-lite also knows "encodings" such as base64 and hex, which are no charsets. */
const CHARSET_NAME = /^(utf|iso|latin|windows|cp|ibm|(us)?ascii)/;
const BYTE_ORDER_MARKS = Object.entries({ utf8: [0xef, 0xbb, 0xbf], utf16le: [0xff, 0xfe], utf16be: [0xfe, 0xff] });

/** Nothing is guessed: the sender names the charset, by a byte-order mark or else in the header. */
export function decodeBody(bytes: Buffer, contentType = ''): string {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte))?.[0];
  const named = marked ?? /charset\s*=\s*["']?([\w-]{1,40})/i.exec(contentType)?.[1] ?? 'utf8';
  const charset = named.toLowerCase().replace(/[-_]/g, '');
  if (charset === 'utf8') {
    if (!isUtf8(bytes)) throw new Problem('bad-encoding', `The body is not valid UTF-8. ${CURE}`);
    return bytes.toString().replace(/^\uFEFF/, '');
  }
  if (!CHARSET_NAME.test(charset) || !iconv.encodingExists(charset)) {
    throw new Problem('bad-encoding', `The charset "${charset}" is not supported. ${CURE}`);
  }
  const text = iconv.decode(bytes, charset);
  if (!text.isWellFormed() || text.includes('\uFFFD') || (charset.startsWith('utf16') && bytes.length % 2)) {
    throw new Problem('bad-encoding', `The body is not valid in its charset, ${charset}. ${CURE}`);
  }
  return text;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const fault = findJsonFault(text);
    const where =
      fault && ` at line ${fault.line}, column ${fault.column} (position ${fault.position}): ${fault.cause}`;
    throw new Problem('malformed-json', `The body is not valid JSON${where ?? ''}.${quotingAdvice(text)}`);
  }
}

function quotingAdvice(text: string): string {
  if (text.includes('"') && !text.startsWith("'")) return '';
  return ' If your shell has removed the double quotes, put the body in a file: curl -d @body.json';
}
