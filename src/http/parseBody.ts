import { isAscii, isUtf8 } from 'node:buffer';
import type { IncomingHttpHeaders } from 'node:http';
import iconv from 'iconv-lite';
import { Problem } from '../services/problem';
import { findJsonFault } from '../support/jsonFault';

const CURE =
  'Send the body as UTF-8, or name its encoding, as in "Content-Type: application/json; charset=iso-8859-1". ' +
  "In Windows PowerShell, add -ContentType 'application/json; charset=utf-8'.";

/** iconv-lite also knows "encodings" such as base64 and hex, which are no charsets. */
const CHARSET_NAME = /^(utf|iso|latin|windows|cp|ibm|(us)?ascii)/;

/** Reads a body as JSON whatever its content type, as `curl -d` names a wrong one. No body is `{}`. */
export function parseBody(bytes: Buffer, headers: IncomingHttpHeaders): unknown {
  if ((headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Problem('bad-encoding', 'Compressed bodies are not accepted. Send it without Content-Encoding.');
  }
  const text = decode(bytes, charsetOf(bytes, headers['content-type'] ?? '')).replace(/^\uFEFF/, '');
  try {
    return JSON.parse(text);
  } catch {
    if (text.trim() === '') return {};
    const fault = findJsonFault(text);
    const where =
      fault && ` at line ${fault.line}, column ${fault.column} (position ${fault.position}): ${fault.cause}`;
    throw new Problem('malformed-json', `The body is not valid JSON${where ?? ''}.${quotingAdvice(text)}`);
  }
}

/** A byte-order mark outranks the header, as it does in browsers. */
function charsetOf(bytes: Buffer, contentType: string): string {
  if (bytes[0] === 0xef && bytes[1] === 0xbb) return 'utf8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';
  const named = /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1]?.toLowerCase().replace(/[-_]/g, '') ?? 'utf8';
  if (named === 'utf16') return bytes[0] === 0 ? 'utf16be' : 'utf16le';
  return named;
}

function decode(bytes: Buffer, charset: string): string {
  if (charset === 'utf8' || (charset === 'iso88591' && isAscii(bytes))) {
    if (!isUtf8(bytes)) throw new Problem('bad-encoding', `The body is not valid UTF-8. ${CURE}`);
    return bytes.toString();
  }
  const shown = charset.slice(0, 40);
  if (!CHARSET_NAME.test(charset) || !iconv.encodingExists(charset)) {
    throw new Problem('bad-encoding', `The charset "${shown}" is not supported. ${CURE}`);
  }
  const text = iconv.decode(bytes, charset);
  const hasHalfAUnit = charset.startsWith('utf16') && bytes.length % 2 === 1;
  if (hasHalfAUnit || !text.isWellFormed() || text.includes('\uFFFD')) {
    throw new Problem('bad-encoding', `The body is not valid in its charset, ${shown}. ${CURE}`);
  }
  return text;
}

function quotingAdvice(text: string): string {
  if (text.includes('"') && !text.startsWith("'")) return '';
  return ' If your shell has removed the double quotes, put the body in a file: curl -d @body.json';
}
