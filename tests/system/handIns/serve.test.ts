import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { findJdk } from '../../../src/grader/java/jvm/jdk';
import { packageFile } from '../../../src/support/packageFiles';
import { filesIn } from '../../rig/uploads';
import { REFEREE, referee, scratchFolder } from '../../support/command';
import { newSqliteFile } from '../../support/database';
import { COURSE_KEY, graded, HAND_IN_FLAGS, handIn } from '../../support/handIns';
import { copyOfRelease, expectWholeRelease } from '../../support/releases';
import { spawnServer } from '../../support/serverProcess';
import { until } from '../../support/until';
import { withGradingHeld } from './holdGrading';

const RUBRIC = packageFile('examples', 'canvas', 'rubric.yaml');
const FLAGS = [...HAND_IN_FLAGS, '--rubric', RUBRIC, '--jobs', '1'];
const BO = packageFile('examples', 'handins', 'bo');

const sh = (args: string[], env: NodeJS.ProcessEnv) =>
  promisify(execFile)('sh', args, { env: { ...process.env, no_proxy: '127.0.0.1', ...env } });

describe('serve --hand-ins refuses to start', () => {
  const refusal = (flags: string[], env = {}) => {
    const args = ['serve', '--port', '0', '--database-url', newSqliteFile(), ...flags];
    const { status, stderr } = referee(args, { env: { ...process.env, ...env } });
    expect(status).toBe(2);
    return stderr;
  };

  it('without a JDK', () => {
    expect(refusal(FLAGS, { PATH: scratchFolder(), JAVA_HOME: '' })).toMatch(/Cannot take hand-ins.*needs a JDK/);
  });

  it('without the sandbox', async () => {
    const PATH = scratchFolder();
    symlinkSync((await findJdk()).javac, path.join(PATH, 'javac'));
    expect(refusal(FLAGS, { PATH })).toMatch(/Cannot take hand-ins.*sandbox.*bubblewrap/);
  });

  it('with the admin token for a course key', () => {
    expect(refusal([...FLAGS, '--admin-token', COURSE_KEY])).toContain('must not be the admin token');
  });
});

describe("on the first release's database", () => {
  const release = 'format-1';
  const file = copyOfRelease(release);
  let server: Awaited<ReturnType<typeof spawnServer>>;
  beforeAll(async () => void (server = await spawnServer(file, {}, FLAGS)));

  it('every accepted hand-in and its key outlast kill -9, and so do the old games', async () => {
    const send = (student: string) => handIn(server, filesIn(BO), { student }, { key: student });
    const sent = await withGradingHeld(server, async () => {
      const accepted = await Promise.all(['a', 'b', 'c', 'd'].map(send));
      const left = await server.get('/v1/hand-ins?status=queued', { token: server.adminToken });
      await server.stop('SIGKILL');
      expect(left.body.handIns).not.toEqual([]);
      return accepted;
    });

    server = await spawnServer(file, {}, FLAGS);
    expect((await send('a')).id).toBe(sent[0].id);
    const views = await Promise.all(sent.map((each) => graded(server, each)));
    expect(views.map(({ verdict }) => verdict)).toEqual(Array(4).fill('fail'));
    expect(new Set(views.map(({ results }) => JSON.stringify(results))).size).toBe(1);
    await expectWholeRelease(server, release);
  });

  it("a hand-in cannot read the service's database", async () => {
    const peek = `public void roll() { if (new java.io.File("${file}").exists()) throw new Error();`;
    const files = filesIn(packageFile('examples', 'handins', 'alva'));
    const die = String(files['Die.java']).replace('public void roll() {', peek);
    expect(die).toContain(peek);
    expect((await graded(server, await handIn(server, { ...files, 'Die.java': die }))).verdict).toBe('pass');
  });

  it('the curl script, the command and the Gradescope autograder agree on the mark', async () => {
    const root = scratchFolder();
    const submission = path.join(root, 'submission');
    cpSync(BO, path.join(submission, 'Labb 1; källa, ny'), { recursive: true });
    const script = [packageFile('examples', 'hand-in.sh'), submission, 'lab 1'];
    const sent = await sh(script, { REFEREE_URL: server.url, COURSE_KEY }).catch((failure) => failure);
    const view = JSON.parse(sent.stdout);
    expect([view.passed, sent.code]).toEqual([false, 1]);
    const [student] = JSON.parse(
      referee(['grade', submission, '--rubric', RUBRIC, '--format', 'json']).stdout,
    ).students;
    const { name, mark, points, maxPoints, needsLook, notes } = student;
    expect(view).toMatchObject({ label: 'lab 1', student: name, mark, points, maxPoints, needsLook, notes });
    await expect(sh(script, { REFEREE_URL: server.url, COURSE_KEY: 'wrong' })).rejects.toThrow('bad-token');

    cpSync(RUBRIC, path.join(root, 'source', 'rubric.yaml'));
    mkdirSync(path.join(root, 'results'));
    writeFileSync(path.join(root, 'referee'), `#!/bin/sh\nexec "${process.execPath}" "${REFEREE}" "$@"\n`, {
      mode: 0o755,
    });
    const env = { AUTOGRADER_ROOT: root, PATH: root + path.delimiter + process.env.PATH };
    const autograde = () => sh([packageFile('examples', 'gradescope-java', 'run_autograder')], env);
    await autograde();
    const results = JSON.parse(readFileSync(path.join(root, 'results', 'results.json'), 'utf8'));
    expect(results).toEqual((await server.get(`/v1/hand-ins/${view.id}/gradescope`)).body);
    expect([results.score, points < maxPoints]).toEqual([points, true]);

    writeFileSync(path.join(root, 'source', 'rubric.yaml'), 'lab: chess');
    await expect(autograde()).rejects.toThrow('rubric.yaml');
    expect(readdirSync(path.join(root, 'results'))).toEqual([]);
  });

  it("erasing leaves no name or code in the database's files", async () => {
    const files = { ...filesIn(BO), 'Secret.java': 'class Secret { int secretOfMine }' };
    const fields = { label: 'erase-this-label', student: 'Erasmus Erased' };
    const stored = () => {
      const bytes = ['', '-wal'].map((suffix) => readFileSync(file + suffix, 'latin1')).join();
      return [...Object.values(fields), Buffer.from(files['Secret.java']).toString('base64')].filter((text) =>
        bytes.includes(text),
      );
    };
    const sent = await withGradingHeld(server, async () => {
      const accepted = await handIn(server, files, fields);
      // The two files are read one after the other, and a checkpoint may come between.
      await until(() => stored().length === 3);
      return accepted;
    });
    await graded(server, sent);
    await server.delete(`/v1/hand-ins?label=${fields.label}`, { token: server.adminToken });
    expect(stored()).toEqual([]);
    expect(await server.stop()).toBe(0);
  });
});
