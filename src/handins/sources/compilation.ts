import { blank, IDENTIFIER, type JavaType, type Unit } from './outline';

/** What the compiler gets in place of a file. Every line keeps its number. */
export interface CompilerInput {
  readonly className: string;
  readonly file: string;
  readonly text: string;
}

const IMPORT = /\bimport\s([^;]*);/g;
const SLEEP =
  /(?<![\w.])(?:java\.lang\.)?Thread\.sleep\b|(?<![\w.])(?:java\.util\.concurrent\.)?TimeUnit\.[A-Z]+\.sleep\b/g;

/**
 * The entry's source, and after it every type that it may need. The compiler reads only those that it does need.
 * Of two types with one name, such as a Player for each game, the one nearer to the entry is offered.
 */
export function compilationOf(entry: JavaType, types: readonly JavaType[]): CompilerInput[] {
  const units = [...new Set(types.map((type) => type.unit))].sort(
    (a, b) => distance(entry.unit, a) - distance(entry.unit, b),
  );
  const offered = new Map([[entry.unit.qualifiedName, entry.unit]]);
  for (const { source, start, end } of offered.values()) {
    const words = wordsOf(source.code.slice(0, source.headerEnd) + source.code.slice(start, end));
    for (const unit of units) {
      if (words.has(unit.simpleName) && !offered.has(unit.qualifiedName)) offered.set(unit.qualifiedName, unit);
    }
  }
  const names = [...offered.keys()];
  return [...offered.values()].map((unit) => ({
    className: unit.qualifiedName,
    file: unit.source.file,
    text: textOf(unit, names),
  }));
}

/** 0 within one file, and otherwise one more than the number of folders between the two. */
export function distance(a: Unit, b: Unit): number {
  if (a.source === b.source) return 0;
  const [from = [], to = []] = [a, b].map((unit) => unit.source.file.split('/').slice(0, -1));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return 1 + from.length + to.length - 2 * shared;
}

export function wordsOf(code: string): Set<string> {
  return new Set(code.match(IDENTIFIER));
}

/** The unit alone, without the imports that it does not use (an editor adds stray ones) and without its pauses. */
function textOf({ source, start, end }: Unit, offered: readonly string[]): string {
  const { text, code, headerEnd } = source;
  const words = wordsOf(code.slice(start, end));
  const header = code.slice(0, headerEnd).replace(IMPORT, (declaration, imported: string) => {
    return isUsed(imported, words, offered) ? declaration : blank(declaration);
  });
  const body = text.slice(start, end).replace(SLEEP, (call, offset: number) => {
    return code.startsWith(call, start + offset) ? 'referee.harness.chance.Pauses.sleep' : call;
  });
  return header + blank(text.slice(headerEnd, start)) + body;
}

function isUsed(imported: string, words: ReadonlySet<string>, offered: readonly string[]): boolean {
  if (/^\s*module\s/.test(imported)) return true;
  const name = imported.replace(/^\s*static\s|\s/g, '');
  if (!name.endsWith('.*')) return words.has(name.slice(name.lastIndexOf('.') + 1));
  return /^javax?\./.test(name) || offered.some((type) => `${type}.`.startsWith(name.slice(0, -1)));
}
