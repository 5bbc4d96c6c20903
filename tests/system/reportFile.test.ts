import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { REFEREE, referee, scratchFolder } from '../support/command';

const input = JSON.stringify({
  game: 'die',
  setup: {},
  steps: [{ action: 'rollDie', rolls: [3], state: { value: 3 } }],
});

function folderWithReport() {
  const cwd = scratchFolder();
  const report = path.join(cwd, 'marks.txt');
  writeFileSync(report, 'last week', { mode: 0o644 });
  return { cwd, report };
}

test('--output keeps the old report if the disk takes no more', () => {
  const { cwd, report } = folderWithReport();
  const command = ['--fsize=4', process.execPath, REFEREE, 'check', '--output', 'marks.txt'];
  const { status, stderr } = spawnSync('prlimit', command, { cwd, input, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Could not write the report to marks.txt')]);
  expect([readdirSync(cwd), readFileSync(report, 'utf8')]).toEqual([['marks.txt'], 'last week']);
});

test('--output writes through a link, and makes the report private', () => {
  const { cwd, report } = folderWithReport();
  symlinkSync('marks.txt', path.join(cwd, 'link'));
  expect(referee(['check', '--output', 'link'], { cwd, input }).status).toBe(0);
  expect(readFileSync(report, 'utf8')).toBe(referee(['check'], { input }).stdout);
  expect([lstatSync(path.join(cwd, 'link')).isSymbolicLink(), statSync(report).mode & 0o777]).toEqual([true, 0o600]);
});
