import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../src/support/packageFiles';

type Imports = Map<string, string[]>;

function importsUnder(...folders: string[]): Imports {
  const files = folders
    .flatMap((folder) => readdirSync(packageFile(folder), { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /\.tsx?$/.test(file) && !/generated|node_modules/.test(file));
  const importsOf = (file: string) =>
    [...readFileSync(packageFile(file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].flatMap(([, target]) =>
      ['.ts', '.tsx'].map((end) => path.join(file, '..', target + end)).filter((each) => existsSync(packageFile(each))),
    );
  return new Map(files.map((file) => [path.normalize(file), importsOf(file)]));
}

function circlesIn(imports: Imports): string[] {
  const done = new Set<string>();
  const visit = (file: string, trail: string[]): string[] => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (done.has(file)) return [];
    done.add(file);
    return (imports.get(file) ?? []).flatMap((next) => visit(next, [...trail, file]));
  };
  return [...imports.keys()].flatMap((file) => visit(file, []));
}

test('a circle is found, and a diamond is none', () => {
  const diamond = { a: ['b', 'c'], b: ['d'], c: ['d'] };
  expect(circlesIn(new Map(Object.entries(diamond)))).toEqual([]);
  expect(circlesIn(new Map(Object.entries({ ...diamond, d: ['b'] })))).toEqual(['b > d > b']);
});

test('no files import each other in a circle, not even for types', () => {
  const imports = importsUnder('src', 'scripts', 'tests', 'bench');
  expect(imports.get(path.normalize('src/rules/registry.ts'))).toContain(path.normalize('src/rules/pig/pig.ts'));
  expect(circlesIn(imports)).toEqual([]);
});
