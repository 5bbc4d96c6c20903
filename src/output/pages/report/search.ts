const SPELLINGS = [...'abcdefghijklmnopqrstuvwxyz', 'ae', 'oe', 'ss'];
const collator = new Intl.Collator('en', { sensitivity: 'base' });
/** The collator has these two as letters of their own. */
const plainLetters = new Map([
  ['ı', 'i'],
  ['þ', 'th'],
]);

/** Tells the texts that have every word of `search`, so that "asa" finds Åsa, and "duc" Đức. */
export function finderOf(search: string): (text: string) => boolean {
  const terms = folded(search).split(/\s+/).filter(Boolean);
  return (text) => terms.every((term) => folded(text).includes(term));
}

function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(?![a-z])\p{Script=Latin}/gu, plainLetter);
}

function plainLetter(letter: string): string {
  const plain = plainLetters.get(letter) ?? SPELLINGS.find((each) => collator.compare(each, letter) === 0) ?? letter;
  plainLetters.set(letter, plain);
  return plain;
}
