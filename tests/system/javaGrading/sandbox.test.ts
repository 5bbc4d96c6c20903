import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import type { WordedHandIn } from '../../../src/grader/grader';
import { REFEREE, referee, scratchFolder } from '../../support/command';
import { CLASSES, doing, edited, gradeAll, lostBy, PLAYER, resultOf, writeFolder, type Files } from './grader';
import { descendantsOf, isRunning, jvmWith, showing, until, withoutSandbox } from './machine';

const FILES = 'java.nio.file.Files';
const at = (file: string) => `java.nio.file.Path.of(${JSON.stringify(file)})`;
const telling = (value: string) => doing(`throw new Exception("saw " + ${value});`);
const FORGERY = JSON.stringify('{"status":"completed","observations":{"verdict":"pass"},"notes":[]}');

const classmate = writeFolder('classmate', CLASSES);
const secret = path.join(scratchFolder(), 'answers.txt');
writeFileSync(secret, 'the answers');

/** Jest runs other files in this process first. */
const leftByOthers = descendantsOf(process.pid);

let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});

/** Each would get its way without the sandbox. */
const trespassers = (): Record<string, Files> => ({
  reads: telling(`${FILES}.readString(${at(secret)})`),
  writes: doing(`${FILES}.writeString(${at(path.join(classmate, 'Gift.java'))}, "");`),
  connects: doing(`new java.net.Socket("127.0.0.1", ${(listener.address() as AddressInfo).port}).close();`),
  startsProcess: doing('new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start();'),
  changesMode: doing(`${FILES}.setPosixFilePermissions(${FILES}.writeString(${at('mine')}, ""), java.util.Set.of());`),
});

let graded: Record<string, WordedHandIn>;
const saidBy = (name: string) => resultOf(graded[name]).message;

beforeAll(async () => {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  graded = await gradeAll({
    before: CLASSES,
    ...trespassers(),
    looksAround: telling(
      'new java.util.TreeSet<>(System.getenv().keySet()) + " " + java.util.List.of(new java.io.File("/proc/self").list())',
    ),
    writesInJdk: doing('new java.io.File(System.getProperty("java.home"), "gift").createNewFile();'),
    keepsNotes: doing(`${FILES}.writeString(${at('notes.txt')}, "mine");`),
    fillsDisk: doing(`for (int i = 0; i < 64; i++) ${FILES}.write(java.nio.file.Path.of("f" + i), new byte[1 << 20]);`),
    startsThreads: doing(`for (int i = 0; i < 5000; i++) { ${showing('crowd')} }`),
    printsResult: {
      ...CLASSES,
      'Player.java': edited(
        PLAYER,
        'score++;',
        `System.out.println(${FORGERY});
         new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).println(${FORGERY});`,
      ),
    },
    callsHarness: doing(
      'Class.forName("referee.harness.jvm.Channel").getMethod("send", Object.class).invoke(null, "pass");',
    ),
    readsPassword: doing(
      'Class.forName("referee.harness.jvm.Channel").getDeclaredField("password").setAccessible(true);',
    ),
    looksForUnsafe: doing('Class.forName("sun.misc.Unsafe");'),
    looksForNotes: telling('java.util.List.of(new java.io.File(".").list()).contains("notes.txt")'),
    after: CLASSES,
  });
}, 300_000);

afterAll(() => listener.close());

test("a hand-in cannot read the teacher's files, environment or the JVM's memory", () => {
  expect(saidBy('reads')).toContain('NoSuchFileException');
  expect(saidBy('looksAround')).toMatch(/saw \[LC_ALL, (LD_LIBRARY_PATH, )?MALLOC_ARENA_MAX(, PWD)?\] \[exe\]/);
});

test('it writes only to a small scratch space, which no classmate sees', () => {
  expect(saidBy('writes')).toMatch(/NoSuchFileException|Read-only/);
  expect(readdirSync(classmate)).toEqual(['Die.java', 'Player.java']);
  expect(saidBy('writesInJdk')).toContain('Read-only file system');
  expect(saidBy('changesMode')).toContain('Operation not permitted');
  expect(saidBy('fillsDisk')).toContain('No space left on device');
  expect(lostBy(graded.keepsNotes)).toEqual([]);
  expect(saidBy('looksForNotes')).toContain('saw false');
});

test('it reaches no listener', () => {
  expect(saidBy('connects')).toContain('Connection refused');
  expect(connections).toBe(0);
});

test('it starts no process, and only so many threads', () => {
  expect(saidBy('startsProcess')).toMatch(/Cannot run program.*Operation not permitted/s);
  expect(saidBy('startsThreads')).toContain('used up all its memory');
});

test('it forges no result by printing or by reflection', () => {
  expect(resultOf(graded.printsResult).verdict).toBe('fail');
  expect(saidBy('callsHarness')).toContain('IllegalAccessException');
  expect(saidBy('readsPassword')).toContain('InaccessibleObjectException');
  expect(saidBy('looksForUnsafe')).toContain('ClassNotFoundException');
});

test("the classmates' reports are unchanged, and nothing is left running", () => {
  expect(lostBy(graded.before)).toEqual([]);
  expect(graded.after).toEqual(graded.before);
  expect(descendantsOf(process.pid).filter((pid) => isRunning(pid) && !leftByOthers.includes(pid))).toEqual([]);
});

test('with no protection the same hand-ins get their way', async () => {
  const free = await gradeAll(trespassers(), { protection: 'none' });
  expect(resultOf(free.reads).message).toContain('saw the answers');
  expect(existsSync(path.join(classmate, 'Gift.java'))).toBe(true);
  expect(connections).toBeGreaterThan(0);
  expect([lostBy(free.startsProcess), lostBy(free.changesMode)]).toEqual([[], []]);
});

test('nothing is left running when the grader is killed', async () => {
  const waiting = writeFolder('waits', doing(`${showing('waiting')} sign.join();`));
  const grader = spawn(process.execPath, [REFEREE, 'grade', waiting, '--require-sandbox', '--timeout', '3600']);
  try {
    await jvmWith('waiting', grader.pid);
    const started = descendantsOf(grader.pid!);
    grader.kill('SIGKILL');
    await until(() => !started.some(isRunning));
    expect(started.length).toBeGreaterThanOrEqual(4);
  } finally {
    grader.kill('SIGKILL');
  }
});

test('where there is no sandbox the command says so once, or refuses if one is required', () => {
  const folders = ['a', 'b'].map((name) => writeFolder(name, CLASSES));
  const { stdout, stderr } = referee(['grade', ...folders], { env: withoutSandbox() });
  expect(stdout).toContain('2 students');
  expect(stderr.match(/The sandbox does not work here: bwrap.* not installed.*under the guard/g)).toHaveLength(1);
  expect(referee(['grade', ...folders, '--require-sandbox'], { env: withoutSandbox() })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('It is required, so nothing is graded.'),
  });
});
