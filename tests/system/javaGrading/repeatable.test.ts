import { execFileSync } from 'node:child_process';
import os from 'node:os';
import { Harness } from '../../../src/grader/java/jvm/harness';
import { findJdk } from '../../../src/grader/java/jvm/jdk';
import { COMPILER_JVM, STUDENT_JVM } from '../../../src/grader/java/jvm/jvmKinds';
import { CORRECT_DICE } from '../../fixtures/handins/dice';
import { writeHandIn } from '../../fixtures/handins/handin';
import { WRONG_TURTLES } from '../../fixtures/handins/turtles';
import { referee, scratchFolder } from '../../support/command';
import { CLASSES, DIE_THAT_SHOWS_ZERO, doing, filesOf, open, resultOf, writeFolder } from './grader';
import { jvmWith } from './machine';

const PATIENCE_MS = 600_000;
jest.setTimeout(PATIENCE_MS);

const SHOWS_ITS_LUCK = doing(`
  class Token { int number; Token(int number) { this.number = number; } public String toString() { return "" + number; } }
  var tokens = new ArrayList<Token>();
  for (int i = 0; i < 9; i++) tokens.add(new Token(i));
  java.util.Collections.shuffle(tokens);
  throw new Exception(tokens + " " + new java.util.HashSet<>(tokens) + new Object() + Math.random() + System.nanoTime());`);

const parent = scratchFolder();
const folders = [
  writeFolder('luck', SHOWS_ITS_LUCK, parent),
  writeFolder('zero', { ...CLASSES, 'Die.java': DIE_THAT_SHOWS_ZERO }, parent),
  ...[CORRECT_DICE[0], WRONG_TURTLES[0]].map((spec) => writeHandIn(spec, parent)),
];
const report = (...args: string[]) => referee(['grade', '--format', 'json', ...args], { timeout: PATIENCE_MS }).stdout;
const luckIn = (json: string) => /Exception: (\[\d.*?) \(/.exec(json)![1];

let first: string;
beforeAll(() => void (first = report(...folders, '--jobs', '1')));

test('a class gets the same report, byte for byte, whatever --jobs is', () => {
  expect(JSON.parse(first).students).toHaveLength(4);
  expect(report(...folders, '--jobs', '4')).toBe(first);
});

test('--seed draws another sample', () => {
  expect(luckIn(report(folders[0], '--seed', '2'))).not.toBe(luckIn(first));
});

test("a service's grader gives the same results at a lower priority, from JVMs whose classes are archived", async () => {
  const grader = await open({ asService: true });
  try {
    expect(os.getPriority(await jvmWith('Compiler'))).toBe(Math.min(os.getPriority() + 10, 19));
    const graded = await grader.grade(filesOf(SHOWS_ITS_LUCK).reverse());
    expect(luckIn(resultOf(graded).message)).toBe(luckIn(first));
  } finally {
    await grader.close();
  }
  const jdk = await findJdk();
  const harness = await Harness.open(jdk);
  for (const kind of [STUDENT_JVM, COMPILER_JVM]) {
    const options = ['-Xshare:on', '-verbose:class', ...harness.optionsFor(kind)];
    const loaded = execFileSync(jdk.java, [...options, ...kind.command, '5', 'sandbox'], {
      input: '',
      encoding: 'utf8',
    });
    expect(loaded).toMatch(/harness\.jvm\.Channel source: shared objects file/);
  }
});
