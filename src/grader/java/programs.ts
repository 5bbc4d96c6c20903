import { readFileSync } from 'node:fs';
import { groupBy } from '../../support/groupBy';
import { packageFile } from '../../support/packageFiles';
import type { Compiled, Compiler } from './jvm/compiler';
import type { Program } from './jvm/studentJvm';
import { compilationOf, unitsOf, usesAmong, type CompilerInput } from './sources/compilation';
import type { JavaType, Unit } from './sources/javaType';

/** Shared by all gradings of one hand-in, so that a choice among copies compiles only what it changes. */
export interface Workshop {
  readonly compiler: Compiler;
  /** By the types that they are made of. */
  readonly programs: Map<string, Promise<Program>>;
}

/** Compiles each type of a hand-in with only what it uses, so that a broken side file costs nothing. */
export class Programs {
  private readonly unitsUsedBy: (entry: Unit) => Unit[];
  private readonly programs = new Map<JavaType, Promise<Program>>();
  private batch?: Promise<Map<Unit, Compiled>>;

  constructor(
    private readonly workshop: Workshop,
    private readonly types: readonly JavaType[],
    choices: readonly string[],
    /** The teacher's files under java/handout. */
    private readonly handout: readonly string[],
  ) {
    this.unitsUsedBy = usesAmong(unitsOf(types), choices);
  }

  usedBy({ unit }: JavaType): JavaType[] {
    return this.unitsUsedBy(unit).flatMap((used) => this.types.filter((type) => type.unit === used));
  }

  /** Most of javac's time goes to setting out, so those of the types that can are compiled at once. */
  expect(types: readonly JavaType[]): void {
    const entries: Unit[] = [];
    const used = new Map<string, Unit>();
    for (const entry of unitsOf(types.filter((type) => !this.workshop.programs.has(this.keyOf(type))))) {
      const own = this.unitsUsedBy(entry);
      if (own.some((unit) => unit.hasSyntaxErrors || (used.get(unit.qualifiedName) ?? unit) !== unit)) continue;
      entries.push(entry);
      for (const unit of own) used.set(unit.qualifiedName, unit);
    }
    this.batch = this.compileTogether(entries);
    this.batch.catch(() => undefined);
  }

  of(entry: JavaType): Promise<Program> {
    const key = this.keyOf(entry);
    const program = this.workshop.programs.get(key) ?? this.build(entry);
    this.workshop.programs.set(key, program);
    this.programs.set(entry, program);
    return program;
  }

  /** Of two copies of a class, it takes the one that is given, or else the one that the earlier type uses. */
  async with(source: CompilerInput, types: readonly JavaType[]): Promise<Omit<Program, 'entry'>> {
    const all = [...unitsOf(types), ...types.flatMap(({ unit }) => this.unitsUsedBy(unit))];
    const units = [...groupBy(all, (unit) => unit.qualifiedName).values()].map(([first]) => first);
    const inputs = [source, ...compilationOf(units), ...handoutFor(this.handout, units)];
    const compiled = await this.workshop.compiler.compile(inputs, 1 + unitsOf(types).length);
    return { ...compiled, types: this.types.filter(({ unit }) => units.includes(unit)) };
  }

  /** Those that have been asked for. */
  all(): Promise<Program[]> {
    return Promise.all(this.programs.values());
  }

  /** A choice may only change the order in which the same types are found. */
  private keyOf(entry: JavaType): string {
    const used = new Set(this.unitsUsedBy(entry.unit));
    return this.types.map((type) => (type === entry ? 2 : Number(used.has(type.unit)))).join('');
  }

  private async build(entry: JavaType): Promise<Program> {
    const { classes, errors } = (await this.batch)?.get(entry.unit) ?? (await this.compile([entry.unit]));
    return { classes, errors, entry, types: this.usedBy(entry) };
  }

  /** After an error, it tries again with the entries that use none of the files at fault. */
  private async compileTogether(entries: readonly Unit[]): Promise<Map<Unit, Compiled>> {
    if (entries.length < 2) return new Map();
    const compiled = await this.compile(entries);
    if (compiled.errors.length === 0) return new Map(entries.map((entry) => [entry, compiled]));
    const isAtFault = ({ source }: Unit): boolean => compiled.errors.some(({ file }) => file === source.file);
    const others = entries.filter((entry) => !this.unitsUsedBy(entry).some(isAtFault));
    return this.compileTogether(others.length < entries.length ? others : []);
  }

  private compile(entries: readonly Unit[]): Promise<Compiled> {
    const units = [...new Set([...entries, ...entries.flatMap((entry) => this.unitsUsedBy(entry))])];
    const inputs = [...compilationOf(units), ...handoutFor(this.handout, units)];
    return this.workshop.compiler.compile(inputs, entries.length);
  }
}

/** The teacher's files that are used but were not handed back, each in the package of its user. */
function handoutFor(handout: readonly string[], units: readonly Unit[]): CompilerInput[] {
  return handout.flatMap((file) => {
    const name = file.replace('.java', '');
    const user = units.find(
      ({ names, source }) => names.has(name) || source.imports.some((each) => each.name.split('.').includes(name)),
    );
    if (!user || units.some(({ simpleName }) => simpleName === name)) return [];
    const text = readFileSync(packageFile('java', 'handout', file), 'utf8');
    const { packageName } = user;
    if (packageName === '') return { className: name, file, text };
    return { className: `${packageName}.${name}`, file, text: `package ${packageName}; ${text}` };
  });
}
