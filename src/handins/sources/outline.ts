/** A class, interface, enum or record, found without compiling, so also in a file that has errors. */
export interface JavaType {
  /** As Class.forName takes it, such as lab.Main$Die. */
  readonly binaryName: string;
  readonly simpleName: string;
  /** False for interfaces and abstract classes. */
  readonly concrete: boolean;
  /** The names after `extends` and `implements`, without their packages. */
  readonly supertypes: readonly string[];
  /** The names of the methods that have a body, in lower case. */
  readonly methods: ReadonlySet<string>;
  readonly unit: Unit;
}

/** A top-level type, which is compiled apart from the others in its file. */
export interface Unit {
  readonly qualifiedName: string;
  readonly simpleName: string;
  readonly packageName: string;
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

export interface Source {
  /** Relative to the hand-in, with forward slashes. */
  readonly file: string;
  readonly text: string;
  /** The text with comments and literals blanked out, position for position. */
  readonly code: string;
  /** Where the package and import declarations end. */
  readonly headerEnd: number;
}

export const IDENTIFIER = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/gu;

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.[^'\n]{0,4}|[^'\\\n])'/g;
const HEADER = /^(?:[\s;]*(?:package|import)\s[^;{]*;)*/;
const TYPE_HEAD = new RegExp(`(?<![\\p{L}\\p{N}_$.])(class|interface|enum|record)\\s+(${IDENTIFIER.source})`, 'u');
const METHOD_HEAD = new RegExp(`(?<![\\p{L}\\p{N}_$@])(${IDENTIFIER.source})\\s*\\(`, 'u');

export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/** The types declared in a file, nested ones too. */
export function outline(file: string, text: string): JavaType[] {
  const code = text.replace(COMMENT_OR_LITERAL, blank);
  const headerEnd = HEADER.exec(code)?.[0].length ?? 0;
  const packageName = /\bpackage\s([^;]*);/.exec(code.slice(0, headerEnd))?.[1]?.replace(/\s/g, '') ?? '';
  const source: Source = { file, text, code, headerEnd };
  const { blocks, balanced } = blocksOf(code, headerEnd);

  return blocks.flatMap((block) => {
    const simpleName = TYPE_HEAD.exec(block.head)?.[2];
    if (simpleName === undefined) return [];
    const qualifiedName = packageName === '' ? simpleName : `${packageName}.${simpleName}`;
    // With a brace too many or too few there is no telling where a type ends, so the compiler gets the whole file.
    const [start, end] = balanced ? [block.start, block.end] : [headerEnd, code.length];
    return typesOf(block, qualifiedName, { qualifiedName, simpleName, packageName, source, start, end });
  });
}

/** A pair of braces with the words before it. */
interface Block {
  readonly head: string;
  readonly start: number;
  end: number;
  readonly children: Block[];
}

function blocksOf(code: string, from: number): { blocks: Block[]; balanced: boolean } {
  const blocks: Block[] = [];
  const open: Block[] = [];
  let balanced = true;
  let start = from;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    if (index < from) continue;
    if (mark === '{') {
      const block: Block = { head: code.slice(start, index), start, end: code.length, children: [] };
      (open.at(-1)?.children ?? blocks).push(block);
      open.push(block);
    } else if (mark === '}') {
      const block = open.pop();
      if (block) block.end = index + 1;
      else balanced = false;
    }
    start = index + 1;
  }
  return { blocks, balanced: balanced && open.length === 0 };
}

function typesOf({ head, children }: Block, binaryName: string, unit: Unit): JavaType[] {
  const methods = new Set<string>();
  const nested: JavaType[] = [];
  for (const child of children) {
    const typeName = TYPE_HEAD.exec(child.head)?.[2];
    const methodName = METHOD_HEAD.exec(child.head)?.[1];
    if (typeName !== undefined) nested.push(...typesOf(child, `${binaryName}$${typeName}`, unit));
    else if (methodName !== undefined) methods.add(methodName.toLowerCase());
  }
  const [, kind, simpleName = ''] = TYPE_HEAD.exec(head) ?? [];
  const supertypes = /\b(?:extends|implements)\s([^]*)/.exec(head)?.[1]?.match(IDENTIFIER) ?? [];
  const concrete = kind !== 'interface' && !/\babstract\s/.test(head);
  return [{ binaryName, simpleName, concrete, supertypes, methods, unit }, ...nested];
}
