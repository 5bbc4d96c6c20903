import { groupBy } from '../../../support/groupBy';
import { nearestFirst } from './copies';
import type { Import, JavaType, Unit } from './javaType';

/** What the compiler gets in place of a file. Every line keeps its number. */
export interface CompilerInput {
  readonly className: string;
  readonly file: string;
  readonly text: string;
}

export function unitsOf(types: readonly JavaType[]): Unit[] {
  return [...new Set(types.map((type) => type.unit))];
}

/** Gives an entry and all that it uses. Of two types with one name, such as a Player for each game, it takes the nearer. */
export function usesAmong(units: readonly Unit[], choices: readonly string[]): (entry: Unit) => Unit[] {
  const byName = groupBy([...units.entries()], ([, unit]) => unit.simpleName);
  return (entry) => {
    const order = nearestFirst(entry, choices);
    const used = new Map([[entry.qualifiedName, entry]]);
    for (const user of used.values()) {
      const names = new Set([...user.names, ...user.source.imports.flatMap(({ name }) => name.split('.'))]);
      const named = [...names].flatMap((name) => byName.get(name) ?? []);
      const unused = named.filter(([, unit]) => !used.has(unit.qualifiedName) && refersTo(user, unit));
      for (const [, unit] of unused.sort(([i, a], [j, b]) => order(a, b) || i - j)) {
        if (!used.has(unit.qualifiedName)) used.set(unit.qualifiedName, unit);
      }
    }
    return [...used.values()];
  };
}

function refersTo({ names, packageName, source }: Unit, unit: Unit): boolean {
  if (source.imports.some(({ name }) => name.startsWith(`${unit.qualifiedName}.`) && mayBeUsed(name, names)))
    return true;
  if (!names.has(unit.simpleName)) return false;
  if (unit.packageName === packageName) return true;
  const imported = source.imports.some(({ name }) => name === unit.qualifiedName || name === `${unit.packageName}.*`);
  return imported || unit.packageName.split('.').every((part) => names.has(part));
}

function mayBeUsed(imported: string, names: ReadonlySet<string>): boolean {
  return imported.endsWith('.*') || names.has(imported.slice(imported.lastIndexOf('.') + 1));
}

/** Each unit alone, without the other types of its file and the imports that it does not use: editors add stray ones. */
export function compilationOf(units: readonly Unit[]): CompilerInput[] {
  const exists = ({ name, inLibrary }: Import): boolean =>
    inLibrary ||
    /^javax?\./.test(name) ||
    units.some(
      (unit) => `${unit.qualifiedName}.`.startsWith(name.slice(0, -1)) || name.startsWith(`${unit.qualifiedName}.`),
    );
  return units.map(({ qualifiedName, source, start, end, names }) => {
    const isUsed = (imported: Import): boolean =>
      imported.isModule || (imported.name.endsWith('.*') ? exists(imported) : mayBeUsed(imported.name, names));
    const hidden = [...source.imports.filter((imported) => !isUsed(imported)), { start: source.headerEnd, end: start }];
    return { className: qualifiedName, file: source.file, text: hidden.reduce(blanked, source.text.slice(0, end)) };
  });
}

function blanked(text: string, { start, end }: { start: number; end: number }): string {
  return text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, ' ') + text.slice(end);
}
