import { say, type Message } from '../../messages/message';
import type { Program } from './jvm/studentJvm';
import type { JavaType } from './sources/javaType';

/** A note, if the classes that are checked lean on something that the student's build tool fetched. */
export function missingLibraryNotes(types: readonly JavaType[], programs: readonly Program[]): Message[] {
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
