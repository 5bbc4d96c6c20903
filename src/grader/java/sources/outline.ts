import { classNameOf } from './fileNames';
import type { Import, JavaMethod, JavaType, Source, SourceFile, Unit } from './javaType';

/** What java/harness/compiler/Outline.java finds in a file. Positions are indexes into its text. */
export interface FileOutline {
  readonly packageName: string;
  readonly packageEnd: number;
  readonly imports: readonly Import[];
  readonly types: readonly TypeOutline[];
  readonly errorsAt: readonly number[];
}

interface TypeOutline extends Omit<JavaType, 'binaryName' | 'file' | 'main' | 'unit'> {
  readonly start: number;
  readonly names: readonly string[];
  readonly nested: readonly TypeOutline[];
}

/** For a file that the parser gave up on. */
export const UNREADABLE: FileOutline = { packageName: '', packageEnd: 0, imports: [], types: [], errorsAt: [0] };

/** The types declared in a file, nested ones too. */
export function typesIn(file: SourceFile, outline: FileOutline): JavaType[] {
  const { packageName, packageEnd, errorsAt } = outline;
  const named = outline.types.filter(({ simpleName }) => simpleName !== '<error>');
  const types = named.length === 0 && errorsAt.length > 0 ? [standInFor(file)] : named;
  // In a file without a class, the error may be in an import, which must then not be left out as unused.
  const imports = outline.imports.filter(({ start, end }) => start < end && end <= (named[0]?.start ?? 0));
  const source: Source = { ...file, imports, headerEnd: Math.max(0, packageEnd, ...imports.map(({ end }) => end)) };

  return types.flatMap((type, index) => {
    // A type reaches to the next, so what follows a brace too many is that type's error.
    const start = index === 0 ? source.headerEnd : type.start;
    const end = types[index + 1]?.start ?? Infinity;
    const { simpleName } = type;
    const qualifiedName = packageName === '' ? simpleName : `${packageName}.${simpleName}`;
    const names = new Set(namesIn(type));
    const hasSyntaxErrors = errorsAt.some((position) => position >= start && position < end);
    const unit: Unit = { qualifiedName, simpleName, packageName, source, start, end, names, hasSyntaxErrors };
    return withNested(type, qualifiedName, unit);
  });
}

/** A file too broken to show a class is still an attempt at the class that it is named after. */
function standInFor({ file }: SourceFile): TypeOutline {
  const nothing = { supertypes: [], methods: [], fields: [], literals: [], loops: [], names: [], nested: [] };
  return { simpleName: classNameOf(file), start: 0, line: 1, concrete: true, ...nothing };
}

function namesIn({ names, nested }: TypeOutline): string[] {
  return [...names, ...nested.flatMap(namesIn)];
}

function withNested(type: TypeOutline, binaryName: string, unit: Unit): JavaType[] {
  const { start, names, nested, ...declared } = type;
  return [
    { ...declared, binaryName, file: unit.source.file, main: type.methods.find(isMain), unit },
    ...nested.flatMap((inner) => withNested(inner, `${binaryName}$${inner.simpleName}`, unit)),
  ];
}

function isMain({ name, parameters }: JavaMethod): boolean {
  return name === 'main' && /^((java\.lang\.)?String(\[\]|\.\.\.))?$/.test(parameters.join());
}
