/** A class, interface, enum or record, found without compiling, so also in a file that has errors. */
export interface JavaType {
  /** As Class.forName takes it, such as lab.Main$Die. */
  readonly binaryName: string;
  readonly simpleName: string;
  readonly file: string;
  readonly line: number;
  /** False for interfaces and abstract classes. */
  readonly concrete: boolean;
  /** The names after `extends` and `implements`, without their packages. */
  readonly supertypes: readonly string[];
  /** Those that have a body. */
  readonly methods: readonly JavaMethod[];
  readonly main?: JavaMethod;
  readonly fields: readonly JavaField[];
  /** Without those of its member types. */
  readonly literals: readonly Literal[];
  /** The outer before the inner. */
  readonly loops: readonly Loop[];
  readonly unit: Unit;
}

export interface JavaMethod {
  /** `<init>` for a constructor. */
  readonly name: string;
  readonly line: number;
  readonly endLine: number;
  /** Their types, as written. */
  readonly parameters: readonly string[];
  /** How many the body has at its top level. */
  readonly statements: number;
}

export interface JavaField {
  readonly name: string;
  readonly line: number;
  readonly isStatic: boolean;
}

export interface Literal {
  readonly kind: 'string' | 'char' | 'int';
  readonly value: string;
  readonly line: number;
  /** The name of the nearest call around it, a comparison such as `>=`, `case`, `=`, or nothing. */
  readonly usedIn: string;
}

export interface Loop {
  /** That of its condition, which for `do` is the last. */
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

/** A top-level type, which is compiled apart from the others in its file. */
export interface Unit {
  readonly qualifiedName: string;
  readonly simpleName: string;
  readonly packageName: string;
  readonly source: Source;
  readonly start: number;
  readonly end: number;
  /** Every identifier that it mentions. */
  readonly names: ReadonlySet<string>;
  /** If so, the parser may have missed some of its methods. */
  readonly hasSyntaxErrors: boolean;
}

export interface SourceFile {
  /** Relative to the hand-in, with forward slashes. */
  readonly file: string;
  readonly text: string;
  readonly modified?: Date;
}

export interface Source extends SourceFile {
  readonly imports: readonly Import[];
  /** Where the package and import declarations end. */
  readonly headerEnd: number;
}

export interface Import {
  /** As java.util.* or java.lang.Thread.sleep. */
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly isModule: boolean;
  /** Whether its star stands for something on the class path. */
  readonly inLibrary: boolean;
}

/** How many of these methods the type has, in whatever letter case. */
export function methodCount(type: JavaType, ...names: string[]): number {
  return names.filter((name) => methodNamed(type, name)).length;
}

export function methodNamed({ methods }: JavaType, name: string): JavaMethod | undefined {
  return (
    methods.find((method) => method.name === name) ??
    methods.find((method) => method.name.toLowerCase() === name.toLowerCase())
  );
}

/**
 * The first line that matches `statement`, in the method or, for a field, in the constructor. Otherwise where the
 * method or field is, or else the type.
 */
export function placeOf(type: JavaType, member = '', statement?: RegExp): { file: string; line: number } {
  const named = methodNamed(type, member);
  const field = statement && named ? undefined : type.fields.find(({ name }) => name === member);
  const method = field ? methodNamed(type, '<init>') : named;
  const index = method ? linesOf(type, method.line + 1, method.endLine).findIndex((text) => statement?.test(text)) : -1;
  return { file: type.file, line: method && index >= 0 ? method.line + 1 + index : (field ?? method ?? type).line };
}

/** From the one line to the other, without `//` comments. */
export function linesOf({ unit }: JavaType, from: number, to: number): string[] {
  const lines = unit.source.text.split(/\r\n?|\n/).slice(from - 1, to);
  return lines.map((text) => text.replace(/\/\/.*/, ''));
}
