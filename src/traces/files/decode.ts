/** A file, or a line of one, that cannot be read. */
export interface FileProblem {
  readonly line?: number;
  readonly cause: string;
}

const LINE_BREAK = /\r\n?|\n/g;

/** The text with "\n" for every line break and no byte-order mark. */
export function decode(bytes: Uint8Array): string | FileProblem {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [readable = ''] = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1);
    const line = (readable.match(LINE_BREAK)?.length ?? 0) + 1;
    const advice = 'Save the file as UTF-8; for Java, run with -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8.';
    return { line, cause: `The text is not valid ${encoding.toUpperCase()}. ${advice}` };
  }
  // Files joined end to end have a byte-order mark at each seam.
  return text.replace(/\r\n?/g, '\n').replace(/^\uFEFF/gm, '');
}

/** JSON begins with an ASCII character, so UTF-16 shows even without its byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}
