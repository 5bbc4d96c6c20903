import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { findJdk, QUICK_START } from '../../../src/grader/java/jvm/jdk';
import { packageFile } from '../../../src/support/packageFiles';
import { checkDie } from '../../../src/traces/checkDie';
import { scratchFolder } from '../../support/command';

let missingMembers: string;
let overloads: string;
let runs: { name: string; seeded: string; dictated: string }[][];

beforeAll(async () => {
  const { java, javac } = await findJdk();
  const classes = scratchFolder();
  const harness = ['chance', 'classfile', 'guard', 'jvm'].map((folder) => packageFile('java', 'harness', folder));
  const sources = [...harness, path.join(__dirname, 'chance')].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith('.java'))
      .map((file) => path.join(folder, file)),
  );
  execFileSync(javac, [...QUICK_START.map((option) => `-J${option}`), '-d', classes, ...sources]);
  const lister = 'referee.harness.chance.MissingMembers';
  missingMembers = execFileSync(java, [...QUICK_START, '-cp', classes, lister], { encoding: 'utf8' });
  overloads = execFileSync(java, [...QUICK_START, '-cp', classes, 'Overloads'], { encoding: 'utf8' });
  runs = ['1', '1', '2'].map((seed) =>
    execFileSync(java, [...QUICK_START, '-cp', classes, 'RollHabits', seed], { encoding: 'utf8', timeout: 60_000 })
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(':'))
      .map(([name, seeded, dictated]) => ({ name, seeded, dictated })),
  );
}, 120_000);

const namesWhere = (holds: (habit: (typeof runs)[0][0], index: number) => boolean) =>
  runs[0].filter(holds).map(({ name }) => name);

test('every stand-in has all the members of what it replaces', () => {
  const [count, ...missing] = missingMembers.trim().split(/\r?\n/).reverse();
  expect(missing).toEqual([]);
  expect(Number(count)).toBeGreaterThan(150);
});

test('overloads that share a stand-in each get their arguments to it', () => {
  expect(overloads.trim().split(/\r?\n/)).toEqual([
    ...['told', 'alone', '1', 'with a start', '2', 'with a parent', '3', 'with a title', '4', 'first', '0', '0'],
    ...['[8, 7, 6, 5, 4, 3, 2, 1] [z, a] [first, second] []', '{z=1, a=2, m=3}', '0', '100', '0'],
  ]);
});

test('one seed gives the same rolls in every process', () => {
  expect(runs[0]).toHaveLength(34);
  expect(runs[1]).toEqual(runs[0]);
});

test("another seed gives other rolls, unless the seed is the student's own", () => {
  expect(namesWhere(({ seeded }, index) => seeded === runs[2][index].seeded)).toEqual([
    'constant seed each roll',
    'constant seed once',
  ]);
});

test('a fair formula stays fair, and a constant seed in each roll shows what it really shows', () => {
  expect(namesWhere(({ seeded }) => checkDie(6, [...seeded].map(Number)).verdict !== 'pass')).toEqual([
    'constant seed each roll',
  ]);
  expect(runs[0][0].seeded).toBe('3'.repeat(600));
});

test('a dictator decides every roll that comes from a generator', () => {
  expect(namesWhere(({ dictated }) => dictated !== '316625')).toEqual(
    namesWhere(({ name }) => name.startsWith('undictated')),
  );
});
