import { Programs } from '../../src/grader/java/programs';
import type { JavaType } from '../../src/grader/java/sources/javaType';

function typeIn(file: string, simpleName: string, ...names: string[]) {
  const source = { file, text: '', imports: [], headerEnd: 0 };
  const unit = { qualifiedName: simpleName, simpleName, packageName: '', source, names: new Set(names) };
  return { file, simpleName, unit } as unknown as JavaType;
}

const main = typeIn('Main.java', 'Main', 'Guess', 'Pig');
const TYPES = [
  main,
  typeIn('guess/Guess.java', 'Guess'),
  typeIn('pig/Pig.java', 'Pig'),
  typeIn('other/Pig.java', 'Pig'),
];

test('a choice compiles a program anew only if it changes what that is made of', async () => {
  const compile = jest.fn(() => Promise.resolve({ classes: {}, errors: [] }));
  const workshop = { compiler: { compile } as never, programs: new Map() };
  const programWith = (...choices: string[]) => new Programs(workshop, TYPES, choices, []).of(main);

  const first = await programWith();
  expect(await programWith('pig')).toBe(first);
  expect((await programWith('other')).types.map(({ file }) => file)).toContain('other/Pig.java');
  expect(compile).toHaveBeenCalledTimes(2);
});
