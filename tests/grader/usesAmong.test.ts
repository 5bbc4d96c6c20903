import { usesAmong } from '../../src/grader/java/sources/compilation';
import type { Unit } from '../../src/grader/java/sources/javaType';

function unit(file: string, names: string[] = [], imports: string[] = [], packageName = ''): Unit {
  const simpleName = /(\w+)\.java/.exec(file)![1];
  const imported = imports.map((name) => ({ name, start: 0, end: 0, isModule: false, inLibrary: false }));
  return {
    simpleName,
    packageName,
    qualifiedName: packageName ? `${packageName}.${simpleName}` : simpleName,
    source: { file, text: '', imports: imported, headerEnd: 0 },
    start: 0,
    end: 0,
    names: new Set(names),
    hasSyntaxErrors: false,
  };
}

test('a program has the nearer of two namesakes, what that uses, and what it imports statically', () => {
  const game = unit('pig/Game.java', ['Player', 'ask'], ['util.Input.ask']);
  const others = [unit('dice/Player.java'), unit('pig/Player.java', ['Die']), unit('Die.java'), unit('Unused.java')];
  const used = usesAmong([game, ...others, unit('util/Input.java', [], [], 'util')], [])(game);
  expect(used.map(({ source }) => source.file)).toEqual([
    'pig/Game.java',
    'pig/Player.java',
    'util/Input.java',
    'Die.java',
  ]);
});

test('twice as many unrelated classes are looked at twice as often', () => {
  const looksAt = (count: number) => {
    let looks = 0;
    const watched = { get: (target: Unit, key: keyof Unit) => (looks++, target[key]) };
    const units = Array.from({ length: count }, (_, index) => new Proxy(unit(`C${index}.java`, ['String']), watched));
    units.forEach(usesAmong(units, []));
    return looks;
  };
  expect(looksAt(200)).toBe(2 * looksAt(100));
});
