import { say, type Message } from '../../messages/message';
import type { Program } from './jvm/studentJvm';
import type { JavaType } from './sources/javaType';

/** What students write without knowing that it is recent, as javac's errors or the source show it. */
const SIGNS = [
  {
    since: 25,
    error: /variable IO\b|(unnamed|implicitly declared) classes/,
    source: /^(import module |void main ?\()/m,
  },
  { since: 21, error: /method ((get|add|remove)(First|Last)|reversed|clamp)\(|patterns.* preview/ },
];

/** Notes on why the work may compile on the student's machine, although it does not on the grader's. */
export function errorCauses(types: readonly JavaType[], programs: readonly Program[], javaVersion: number): Message[] {
  return [...laterJava(types, programs, javaVersion), ...missingLibrary(types, programs)];
}

function laterJava(types: readonly JavaType[], programs: readonly Program[], javaVersion: number): Message[] {
  const errors = programs.flatMap((program) => program.errors);
  const unparsed = types.filter(({ unit }) => unit.hasSyntaxErrors).map(({ unit }) => unit.source);
  for (const { since, error, source } of SIGNS.filter((sign) => sign.since > javaVersion)) {
    const { file } =
      errors.find(({ message }) => error.test(message)) ?? unparsed.find(({ text }) => source?.test(text)) ?? {};
    if (file !== undefined) return [say('java.laterVersion', { file, needed: since, found: javaVersion })];
  }
  return [];
}

/** The classes that are checked may lean on something that the student's build tool fetched. */
function missingLibrary(types: readonly JavaType[], programs: readonly Program[]): Message[] {
  const units = programs.flatMap((program) => program.types.map(({ unit }) => unit));
  const lombok = units.find(({ source }) => source.imports.some(({ name }) => name.startsWith('lombok.')));
  // The compiler is not shown an import such as javafx.scene.* that stands for nothing, so it misses only the classes.
  const starred = (file?: string): string[] =>
    (units.find(({ source }) => source.file === file)?.source.imports ?? [])
      .filter(({ name, inLibrary }) => name.endsWith('.*') && !inLibrary)
      .map(({ name }) => name.slice(0, -2));
  const errors = programs.flatMap((program) => program.errors);
  if (lombok && errors.length > 0) return [say('java.lombok', { file: lombok.source.file })];

  const ownRoots = new Set(types.map(({ unit }) => rootOf(unit.packageName)));
  const isLibrary = (name: string): boolean => /^(?!javax?\.)[a-z]\w*\./.test(name) && !ownRoots.has(rootOf(name));
  for (const { file = '', message } of errors) {
    const named = /^package (\S+) does not exist/.exec(message)?.slice(1);
    const name = (named ?? (/symbol:\s+class/.test(message) ? starred(file) : [])).find(isLibrary);
    if (name) return [say('java.missingLibrary', { file, name })];
  }
  return [];
}

/** What a project's packages have in common: race for race.model, but org.lab for org.lab.model. */
function rootOf(packageName: string): string {
  return packageName.split('.', /^(com|org|net|io)\./.test(packageName) ? 2 : 1).join('.');
}
