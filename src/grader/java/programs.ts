import { readFileSync } from 'node:fs';
import { groupBy } from '../../support/groupBy';
import { packageFile } from '../../support/packageFiles';
import type { Compiled, Compiler } from './jvm/compiler';
import type { Program } from './jvm/studentJvm';
import { compilationOf, unitsOf, usesAmong, type CompilerInput } from './sources/compilation';
import type { JavaType, Unit } from './sources/javaType';

interface Batch extends Compiled {
  readonly entries: readonly Unit[];
}

/** Compiles each type of a hand-in with only what it uses, so that a broken side file costs nothing. */
export class Programs {
  private readonly unitsUsedBy: (entry: Unit) => Unit[];
  private readonly programs = new Map<JavaType, Promise<Program>>();
  private batch?: Promise<Batch>;

  constructor(
    private readonly compiler: Compiler,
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
    for (const entry of unitsOf(types)) {
      const own = this.unitsUsedBy(entry);
      if (own.some((unit) => unit.hasSyntaxErrors || (used.get(unit.qualifiedName) ?? unit) !== unit)) continue;
      entries.push(entry);
      for (const unit of own) used.set(unit.qualifiedName, unit);
    }
    if (entries.length === 0) return;
    this.batch = this.compile(entries, [...used.values()]).then((compiled) => ({ ...compiled, entries }));
    this.batch.catch(() => undefined);
  }

  of(entry: JavaType): Promise<Program> {
    const program = this.programs.get(entry) ?? this.build(entry);
    this.programs.set(entry, program);
    return program;
  }

  /** Of two copies of a class, it takes the one that is given, or else the one that the earlier type uses. */
  async with(source: CompilerInput, types: readonly JavaType[]): Promise<Omit<Program, 'entry'>> {
    const all = [...unitsOf(types), ...types.flatMap(({ unit }) => this.unitsUsedBy(unit))];
    const units = [...groupBy(all, (unit) => unit.qualifiedName).values()].map(([first]) => first);
    const inputs = [source, ...compilationOf(units), ...handoutFor(this.handout, units)];
    const compiled = await this.compiler.compile(inputs, 1 + unitsOf(types).length);
    return { ...compiled, types: this.types.filter(({ unit }) => units.includes(unit)) };
  }

  /** Those that have been asked for. */
  all(): Promise<Program[]> {
    return Promise.all(this.programs.values());
  }

  private async build(entry: JavaType): Promise<Program> {
    const batch = await this.batch;
    const isInBatch = batch?.errors.length === 0 && batch.entries.includes(entry.unit);
    const { classes, errors } = isInBatch ? batch : await this.compile([entry.unit], this.unitsUsedBy(entry.unit));
    return { classes, errors, entry, types: this.usedBy(entry) };
  }

  private compile(entries: readonly Unit[], used: readonly Unit[]): Promise<Compiled> {
    const units = [...new Set([...entries, ...used])];
    return this.compiler.compile([...compilationOf(units), ...handoutFor(this.handout, units)], entries.length);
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
