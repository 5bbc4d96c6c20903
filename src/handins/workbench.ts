import { readFileSync } from 'node:fs';
import { packageFile } from '../support/packageFiles';
import { currentTypes, type Cast } from './candidates';
import type { Compiler } from './jvm/compiler';
import type { Program, StudentJvm } from './jvm/studentJvm';
import type { Lab, Workbench } from './lab';
import type { GradeSettings } from './settings';
import { compilationOf, unitsOf, unitsUsedBy, type CompilerInput } from './sources/compilation';
import type { JavaType, Unit } from './sources/javaType';

export interface Tools {
  readonly compiler: Compiler;
  readonly jvm: StudentJvm;
}

export function workbenchFor(
  lab: Lab,
  types: readonly JavaType[],
  cast: Cast,
  settings: GradeSettings,
  { compiler, jvm }: Tools,
): Workbench {
  const { choices } = settings;
  const units = unitsOf(types);
  const programs = new Map<JavaType, Promise<Program>>();
  const typesOf = (used: readonly Unit[]): JavaType[] =>
    used.flatMap((unit) => types.filter((type) => type.unit === unit));
  const compile = async (entry: JavaType): Promise<Program> => {
    const used = unitsUsedBy(entry.unit, units, choices);
    const compiled = await compiler.compile([...compilationOf(used), ...handoutFor(lab, used)]);
    return { ...compiled, entry, types: typesOf(used) };
  };
  return {
    types: currentTypes(types, choices),
    cast,
    rulings: settings,
    choices,
    usedBy: (type) => typesOf(unitsUsedBy(type.unit, units, choices)),
    compile(type) {
      const program = programs.get(type) ?? compile(type);
      programs.set(type, program);
      return program;
    },
    observe: (program, probe, options) => jvm.observe(program, probe, options),
  };
}

/** The teacher's files that are used but were not handed back, each in the package of its user. */
function handoutFor({ handout = [] }: Lab, units: readonly Unit[]): CompilerInput[] {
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
