import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { diceLab } from '../../../src/grader/labs/dice/diceLab';
import { onPath } from '../../../src/grader/java/jvm/jdk';
import { REFEREE, referee, scratchFolder } from '../../support/command';
import { CLASSES, doing, filesOf, lostBy, open, writeFolder } from './grader';
import { isRunning, jvmWith, showing, until, withoutSandbox } from './machine';

describe('a grader that is open', () => {
  let grader: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => void (grader = await open()));
  afterAll(() => grader.close());

  test.each(['SIGKILL', 'SIGTERM'])('starts over when the machine ends a JVM with %s', async (signal) => {
    const lingers = `if (System.setProperty("lingered", "") == null) { ${showing('lingering')} sign.join(1500); }`;
    const grading = grader.grade(filesOf(doing(lingers)));
    process.kill(await jvmWith('lingering'), signal);
    expect(lostBy(await grading)).toEqual([]);
  });

  test('gives no mark when the machine ends it in every attempt', async () => {
    const grading = grader.grade(filesOf(doing(`${showing('doomed')} sign.join();`)));
    const refused = expect(grading).rejects.toThrow(/gives no mark: Java was killed.*out of memory/);
    for (let attempt = 1; attempt <= 4; attempt++) {
      const pid = await jvmWith('doomed');
      process.kill(pid, 'SIGKILL');
      await until(() => !isRunning(pid));
    }
    await refused;
  });

  test('replaces a compiler that the machine has ended', async () => {
    const first = await grader.grade(filesOf(CLASSES));
    process.kill(await jvmWith('Compiler'), 'SIGKILL');
    expect(await grader.grade(filesOf(CLASSES))).toEqual(first);
  });

  test('owns up to a check that breaks, and goes on', async () => {
    const check = diceLab.checks.find(({ requirement }) => requirement === 'Player: name')!;
    jest.spyOn(check, 'run').mockRejectedValueOnce(new TypeError('x is not iterable'));
    const graded = await grader.grade(filesOf(CLASSES));
    expect(graded.results[0].verdict).toBe('pass');
    expect(graded).toMatchObject({ hadFault: true, doubts: [] });
    expect(graded.results.find(({ name }) => name === check.requirement)).toMatchObject({
      verdict: 'invalid',
      graderFault: true,
      message: expect.stringMatching(/grader itself failed here \(x is not iterable\).*a person should look/),
    });
  });

  test('gives no mark for what it is closed in the middle of', async () => {
    const grading = grader.grade(filesOf(doing(`${showing('waiting')} sign.join();`)));
    await jvmWith('waiting');
    await Promise.all([expect(grading).rejects.toThrow('Grading was interrupted.'), grader.close()]);
  });
});

test('with no protection, a program that fills a small temporary disk costs its classmates nothing', () => {
  const fills = doing(`for (int i = 0; ; i++) try {
    java.nio.file.Files.write(java.nio.file.Path.of("f" + i % 100), new byte[1 << 16]);
  } catch (java.io.IOException full) {}`);
  const folders = [writeFolder('fills', fills), ...['anna', 'bo'].map((name) => writeFolder(name, CLASSES))];
  const disk = scratchFolder();
  const smallDisk = ['--dev-bind', '/', '/', '--size', String(2 ** 20), '--tmpfs', disk];
  const command = [process.execPath, REFEREE, 'grade', ...folders, '--jobs', '2', '--timeout', '1', '--format', 'json'];
  command.push('--protection', 'none');
  const env = { ...process.env, TMPDIR: disk };
  const { stdout } = spawnSync(onPath('bwrap')[0], [...smallDisk, ...command], { env, encoding: 'utf8' });
  const lost = (JSON.parse(stdout).results as { student: string; name: string; verdict: string }[])
    .filter(({ name, verdict }) => /^(Die|Player):/.test(name) && verdict !== 'pass')
    .map(({ student, name }) => [student, name]);
  expect(lost).toEqual([['fills', 'Player: increaseScore']]);
});

test('when Java cannot be started, the command names the cause and gives no mark', () => {
  const env = { ...withoutSandbox(), TMPDIR: path.join(scratchFolder(), 'gone') };
  expect(referee(['grade', writeFolder('anna', CLASSES)], { env })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/gives no mark: Java did not start: ENOENT.*gone/),
  });
});

test('with no protection a hand-in is left as it was, nothing temporary remains, and the locale does not matter', () => {
  const folder = writeFolder('Åsa', doing('new java.io.File("tärning").createNewFile();'));
  const temporary = scratchFolder();
  const env = { ...withoutSandbox(), LC_ALL: 'C', TMPDIR: temporary };
  const { results } = JSON.parse(
    referee(['grade', '.', '--format', 'json', '--protection', 'none'], { cwd: folder, env }).stdout,
  );
  expect(results).toContainEqual(
    expect.objectContaining({ student: 'Åsa', name: 'Player: increaseScore', verdict: 'pass' }),
  );
  expect([readdirSync(folder), readdirSync(temporary)]).toEqual([['Die.java', 'Player.java'], []]);
});
