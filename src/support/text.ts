import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';
import type { Language } from './language';
import { counted } from './words';

/** What Windows saves text, and names in zips, as. A short file does not show which it was, so the language decides. */
const WESTERN = { text: 'Windows-1252', zip: 'CP850' };
const CODE_PAGES: Record<Language, typeof WESTERN> = {
  en: WESTERN,
  sv: WESTERN,
  pl: { text: 'Windows-1250', zip: 'CP852' },
};
const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];
const LINE_BREAK = Buffer.from('\n');

/** A file, or the names in a zip, that was not Unicode. */
export interface CodePageUse {
  readonly what: string;
  readonly codePage: string;
}

/** Reads users' files as Unicode or in the code page of one language, and remembers which were not Unicode. */
export class TextReader {
  private readonly codePages = new Map<string, string>();

  constructor(private readonly language: Language = 'en') {}

  get uses(): CodePageUse[] {
    return [...this.codePages].map(([what, codePage]) => ({ what, codePage }));
  }

  /** Whether what has been read so far would read otherwise in that language. */
  differsFrom(language: Language): boolean {
    return this.codePages.size > 0 && CODE_PAGES[language] !== CODE_PAGES[this.language];
  }

  /** With "\n" for every line break and no byte-order mark. Files joined end to end have a mark at each seam. */
  text(bytes: Uint8Array, file: string): string {
    return this.decode(bytes, CODE_PAGES[this.language].text, file)
      .replace(/\r\n?/g, '\n')
      .replace(/^\uFEFF+/gm, '');
  }

  /** One program wrote them all, so they are read as one text. None may have a line break. */
  namesInZip(names: readonly Buffer[], zip: string): string[] {
    const lines = Buffer.concat(names.flatMap((name) => [name, LINE_BREAK]));
    return this.decode(lines, CODE_PAGES[this.language].zip, `the names in ${zip}`).split('\n');
  }

  private decode(bytes: Uint8Array, codePage: string, what: string): string {
    // Nearly all files are, and the detector takes a third of a second to set out. UTF-16 has zeros.
    if (isUtf8(bytes) && !bytes.includes(0)) return iconv.decode(bytes, 'utf-8');
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- its tables take megabytes in every thread
    const { chardet } = require('jschardet') as typeof Jschardet;
    const { encoding } = chardet.detect(bytes, {
      includeEncodings: [...UNICODE, codePage],
      noMatchEncoding: codePage,
      maxBytes: bytes.length + 1,
    });
    if (encoding?.toLowerCase() === codePage.toLowerCase()) this.codePages.set(what, codePage);
    // iconv tells UTF-16's byte order better.
    return iconv.decode(bytes, encoding?.replace(/-[lb]e$/i, '') ?? 'utf-8');
  }
}

/** For what a program wrote, and for a file whose code page is reported elsewhere. */
export function decodeText(bytes: Uint8Array, language?: Language): string {
  return new TextReader(language).text(bytes, '');
}

/** One remark on all that was not Unicode, or none. */
export function codePageRemark(uses: readonly CodePageUse[], cure = 'save the files as UTF-8'): string[] {
  const parts = [...new Set(uses.map(({ codePage }) => codePage))].map((codePage) => {
    const [first, ...others] = new Set(uses.filter((use) => use.codePage === codePage).map(({ what }) => what));
    return `${codePage} for ${first}${others.length > 0 ? ` and ${counted(others.length, 'other file')}` : ''}`;
  });
  if (parts.length === 0) return [];
  return [`Not all text was Unicode. Took ${parts.join(', and ')}. If letters look wrong, ${cure}.`];
}
