import { tokenLines, type Token } from '../../support/javaTokens';

/** The hash of a run of words, and the lines, from 1, on which it begins and ends. */
export interface Fingerprint {
  readonly hash: number;
  readonly from: number;
  readonly to: number;
}

interface Word {
  readonly line: number;
  /** The same for all names, and for all texts. */
  readonly code: number;
  /** For a name: how many words back it was last used. Renaming leaves this as it is. */
  readonly lastUse: number;
}

/** About two statements. */
const RUN_LENGTH = 14;
/** What can be added or dropped without changing what a program does. */
const IDLE_WORDS = new Set(['{', '}', ';', '.', 'this', 'final', 'public', 'protected', 'private']);
const NAME_OR_SIGN = /([\p{L}_$][\p{L}\p{N}_$]*)|\S/gu;

/** One for each run of words, in order. Layout, comments, imports, names and texts make no difference. */
export function fingerprintsOf(source: string): Fingerprint[] {
  const words = wordsOf(source);
  return words.slice(RUN_LENGTH - 1).map((last, start) => {
    let hash = 0;
    for (let offset = 0; offset < RUN_LENGTH; offset++) {
      const { code, lastUse } = words[start + offset] as Word;
      hash = mixed(hash, lastUse <= offset ? code + lastUse : code);
    }
    return { hash: hash >>> 1, from: (words[start] as Word).line, to: last.line };
  });
}

function wordsOf(source: string): Word[] {
  const words: Word[] = [];
  const lastUses = new Map<string, number>();
  let inImport = false;

  function add(word: string, line: number, isName = false): void {
    inImport = word === 'import' || word === 'package' || (inImport && word !== ';');
    if (inImport || IDLE_WORDS.has(word)) return;
    const lastUse = isName ? words.length - (lastUses.get(word) ?? words.length) : 0;
    if (isName) lastUses.set(word, words.length);
    words.push({ line, code: isName ? 0 : codeOf(word), lastUse });
  }

  tokenLines(source).forEach((tokens, index) => {
    for (const token of tokens) {
      if (token.kind === 'plain') {
        for (const [word, name] of token.text.matchAll(NAME_OR_SIGN)) add(word, index + 1, name !== undefined);
      } else if (token.kind !== 'comment' && token.kind !== 'annotation') add(wordFor(token), index + 1);
    }
  });
  return words;
}

function wordFor({ kind, text }: Token): string {
  return kind.endsWith('string') || kind === 'char' ? '"' : text;
}

function codeOf(word: string): number {
  let code = 0;
  for (let index = 0; index < word.length; index++) code = mixed(code, word.charCodeAt(index));
  return code;
}

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash + value + 1, 0x9e3779b1);
  return product ^ (product >>> 15);
}
