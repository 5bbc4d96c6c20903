import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../src/support/packageFiles';
import { referee, REFEREE, scratchFolder } from '../support/command';
import { spawnServer } from '../support/serverProcess';

const example = (...segments: string[]) => packageFile('examples', ...segments);
const BUST = 'The score should stay 12, but yours is 0. A 1 clears only the pot.';

/** Not spawnSync: the server's output must be read while the script waits for it. */
async function run(command: string, args: string[], env: Record<string, string>) {
  return (await promisify(execFile)(command, args, { env: { ...process.env, ...env } })).stdout;
}

describe('against the service', () => {
  let server: Awaited<ReturnType<typeof spawnServer>>;
  beforeAll(async () => {
    server = await spawnServer();
  });
  afterAll(() => server.stop());

  test('the shell script marks the class', async () => {
    const reports = scratchFolder();
    const folders = ['anna', 'bo', 'cecylia'].map((student) => example('class', student));
    const output = await run('sh', [example('grade.sh'), ...folders], { REFEREE_URL: server.url, REPORTS: reports });
    expect(output).toMatch(/^anna: 11 of 11\nbo: 7 of 11\ncecylia: no traces/);
    expect(readFileSync(path.join(reports, 'bo.xml'), 'utf8')).toContain(BUST);
  });

  test('the Python script marks the class', async () => {
    const output = await run('python3', [example('grade.py'), example('class')], { REFEREE_URL: server.url });
    expect(output).toMatch(/^anna: 11 of 11\nbo: 7 of 11\n.*\ncecylia: no traces; There is no /);
    expect(output).toContain(BUST);
  });
});

test.each([
  ['anna', 11, 'follow the rules'],
  ['bo', 7, BUST],
  ['cecylia', 0, 'Missing'],
])('the Gradescope autograder gives %s %i points', async (student, score, words) => {
  const root = scratchFolder();
  cpSync(example('class', student), path.join(root, 'submission'), { recursive: true });
  cpSync(example('harness.py'), path.join(root, 'source', 'harness.py'));
  mkdirSync(path.join(root, 'results'));
  writeFileSync(path.join(root, 'referee'), `#!/bin/sh\nexec "${process.execPath}" "${REFEREE}" "$@"\n`, {
    mode: 0o755,
  });

  const env = { AUTOGRADER_ROOT: root, PATH: root + path.delimiter + process.env.PATH };
  await run('sh', [example('gradescope', 'run_autograder')], env);

  const results = JSON.parse(readFileSync(path.join(root, 'results', 'results.json'), 'utf8'));
  expect(results.score).toBe(score);
  expect(results.tests.filter((test: any) => test.max_score === 1)).toHaveLength(11);
  expect(results.tests.map((test: any) => test.output).join()).toContain(words);
});

test('the sample trace fails as the docs show', () => {
  expect(referee(['check', example('trace.json')])).toMatchObject({ status: 1, stdout: expect.stringContaining(BUST) });
});
