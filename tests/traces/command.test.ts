import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listScenarios } from '../../src/traces/scenarios/scenarios';
import { referee, scratchFolder } from '../support/command';
import { tracesOf } from './programs';

const RIGHT = JSON.stringify(tracesOf('pig'));
const WRONG = JSON.stringify(tracesOf('pig', 'holds before rolling'));

/** A folder with these files, and a way to run `referee check` in it. */
function folderWith(files: Record<string, string>) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), content);
  }
  return { cwd, check: (...args: string[]) => referee(['check', ...args], { cwd }) };
}

const marks = (csv: string) =>
  csv
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(',', 4).join());

describe('referee check', () => {
  test.each([
    [RIGHT, 0, '11 of 11 passed'],
    [WRONG, 1, 'a turn starts with a roll'],
    ['oops', 2, 'standard input, line 1'],
  ])('reads standard input and exits by the verdicts %#', (input, status, words) => {
    expect(referee(['check'], { input })).toMatchObject({ status, stdout: expect.stringContaining(words), stderr: '' });
  });

  test('--strict fails what is otherwise a note', () => {
    const input = JSON.stringify(tracesOf('pig', 'banks a winning pot at once'));
    expect([[], ['--strict']].map((flags) => referee(['check', '-', ...flags], { input }).status)).toEqual([0, 1]);
  });

  test('--require takes several sets', () => {
    const { stdout } = referee(['check', '--require', 'pig-1', '--require', 'die-1', '--format', 'json'], {
      input: RIGHT,
    });
    expect(JSON.parse(stdout).students).toMatchObject([{ score: 11, maxScore: 14 }]);
  });

  describe('on a class', () => {
    const { cwd, check } = folderWith({
      'class/Åsa/out/traces.json': RIGHT,
      'class/Åsa/.vscode/settings.json': '{}',
      'class/Bo/Pig.java': '',
      'class/Łukasz/TRACES.JSON.txt': WRONG,
      'class/__MACOSX/._traces.json': 'junk',
    });
    const expected = ['Åsa,pass,11,11', 'Bo,missing,,11', 'Łukasz,fail,10,11'];
    const flags = ['--require', 'pig-1', '--format', 'csv'];

    test.each([[['class']], [['class/Åsa', 'class/Bo/', 'class/Łukasz']]])('%j gives a row a student', (paths) => {
      const { status, stdout } = check(...paths, ...flags);
      expect([status, marks(stdout)]).toEqual([1, expected]);
    });

    test('--output writes the report, which a second run does not take for a trace', () => {
      const run = () => check('class', '--require', 'pig-1', '--format', 'json', '--output', 'class/marks.json');
      expect([run().stdout, run().stdout]).toEqual(['', '']);
      expect(JSON.parse(readFileSync(path.join(cwd, 'class/marks.json'), 'utf8')).students).toHaveLength(3);
    });
  });

  test.each([
    [['a', '--students', 'folders'], ['a,fail,10,11']],
    [
      ['a', '--students', 'subfolders'],
      ['x,pass,11,11', 'y,fail,10,11'],
    ],
    [
      ['a', '--students', 'files'],
      ['x/t.json,pass,11,11', 'y/t.json,fail,10,11'],
    ],
    [
      ['a/x/t.json', 'a/y/t.json'],
      ['x,pass,11,11', 'y,fail,10,11'],
    ],
  ])('%j decides who is a student', (args, rows) => {
    const { check } = folderWith({ 'a/x/t.json': RIGHT, 'a/y/t.json': WRONG });
    expect(marks(check(...args, '--require', 'pig-1', '--format', 'csv').stdout)).toEqual(rows);
  });

  test.each([
    [['nowhere.json'], 'There is no file or folder nowhere.json.'],
    [['t.json', '--require', 'pig-9'], 'There is no scenario set "pig-9"'],
    [['t.json', '--format', 'pdf'], 'Allowed choices are text, json, gradescope, junit, csv'],
    [['t.json', '--output', 'no/such/folder.txt'], 'Could not write the report'],
    [['.', '--output', 't.json'], 't.json is one of the inputs'],
  ])('%j is refused with the cause', (args, words) => {
    const { check } = folderWith({ 't.json': RIGHT });
    expect(check(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  });
});

describe('referee scenarios', () => {
  test('prints them all as JSON', () => {
    expect(JSON.parse(referee(['scenarios']).stdout)).toEqual({ scenarios: listScenarios() });
  });

  test('prints those of one game, one on each line', () => {
    const lines = referee(['scenarios', '--game', 'pig', '--format', 'jsonl']).stdout.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toEqual(listScenarios({ set: 'pig-1' }));
  });

  test('names the sets when given another', () => {
    expect(referee(['scenarios', '--set', 'pig'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('pig-1'),
    });
  });
});
