import { utimesSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { zipOf } from '../rig/zips';
import { Desk, RUBRIC } from './desk';
import { BAD_ROLL, GOOD, NO_SETTER, UNCOMPILED } from './standInGrader';

const CLASS = { 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL };
const SHEET = 'Student,ID,Section,Lab (1)\nPoints Possible,,,4\nAnna,1,A,\nBo,2,A,\n';

describe('a second run', () => {
  test('grades only what is new or changed, and gives what a first run would', async () => {
    const desk = new Desk();
    const later = { ...CLASS, 'bo_2_2_Die.java': NO_SETTER, 'cia_LATE_3_3_Die.java': UNCOMPILED };
    expect((await desk.gradeZip(CLASS)).gradings).toBe(2);
    const second = await desk.gradeZip(later);
    expect(second.gradings).toBe(2);
    expect(second.marked).toEqual((await new Desk().gradeZip(later)).marked);
  });

  test('grades nothing for another rubric, or for a fresh copy of the same files', async () => {
    const desk = new Desk().write({ 'anna/Die.java': BAD_ROLL });
    await desk.grade(['anna'], { rubric: undefined });
    utimesSync(desk.at('anna/Die.java'), 1e9, 1e9);
    expect(await desk.grade(['anna'])).toMatchObject({ gradings: 0, marks: { anna: '1 / 4' } });
  });

  test.each([{ seed: 2 }, { machine: 'another JDK' }])('grades all again with %j', async (change) => {
    const desk = new Desk();
    await desk.gradeZip(CLASS);
    expect((await desk.gradeZip(CLASS, change)).gradings).toBe(2);
  });

  test("takes a later download's hand-in over an earlier one, and says so", async () => {
    const desk = new Desk().write({
      'a.zip': await zipOf(CLASS),
      'b.zip': await zipOf({ 'bo_LATE_2_5_Die.java': GOOD }),
    });
    const run = await desk.grade(['a.zip', 'b.zip']);
    expect(run.marks).toEqual({ 1: '4 / 4', 2: '4 / 4' });
    expect(run.warnings).toEqual(['bo (2) has 2 hand-ins. Only the last one given was graded.']);
  });

  test('warns if it is given less than the first', async () => {
    const desk = new Desk();
    await desk.gradeZip(CLASS, { sheet: SHEET });
    expect((await desk.gradeZip({ 'cia_3_3_Die.java': GOOD })).warnings).toEqual([
      expect.stringContaining('lacks 2 hand-ins of the last one'),
      expect.stringContaining('gradebook.csv is from an earlier run'),
    ]);
  });
});

test('a run that is stopped, or whose machine is in trouble, leaves the last marks as they were', async () => {
  const desk = new Desk();
  const { gradebook } = await desk.gradeZip(CLASS, { sheet: SHEET });
  const changed = { ...CLASS, 'bo_2_2_Die.java': 'fills the disk' };
  await expect(desk.gradeZip(changed, { sheet: SHEET })).rejects.toThrow('The grader cannot go on.');
  await expect(desk.gradeZip(changed, { sheet: SHEET, signal: AbortSignal.abort() })).rejects.toThrow('interrupted');
  expect(desk.read('marks/gradebook.csv')).toBe(gradebook);
});

test("the teacher's own files are never overwritten", async () => {
  const desk = new Desk().write({ 'in/anna_1_1_Die.java': GOOD, 'marks/gradebook.csv': SHEET });
  await expect(desk.grade(['in'], { gradebook: desk.at('marks/gradebook.csv') })).rejects.toThrow(
    'would be overwritten',
  );
  await expect(desk.grade(['in'], { out: 'in' })).rejects.toThrow('must be a folder of its own');
  await expect(desk.grade(['in'], { out: 'marks/gradebook.csv' })).rejects.toThrow('must be a folder of its own');
});

test('a download that was cut off is refused, and does not make everyone a non-submitter', async () => {
  const desk = new Desk().write({ 'cut.zip': (await zipOf(CLASS)).subarray(0, 100) });
  await expect(desk.grade(['cut.zip'], { sheet: SHEET })).rejects.toThrow('cut.zip is damaged, empty or not a zip');
});

test("the grader's doubt holds back a mark that it could change", async () => {
  const doubt = 'doubt Another copy passes.';
  const run = await new Desk().gradeZip({ 'anna_1_1_Die.java': GOOD + doubt, 'bo_2_2_Die.java': BAD_ROLL + doubt });
  expect(run).toMatchObject({ marks: { 1: '4 / 4', 2: '' }, looks: { 1: '', 2: 'Another copy passes.' } });
});

test('a hand-in of the other lab is left for the teacher', async () => {
  const run = await new Desk().gradeZip({ ...CLASS, 'cia_3_3_Game.java': 'class Game' }, { rubric: undefined });
  expect(run.marked.lab).toBe('dice');
  expect([run.marks[3], run.looks[3]]).toEqual(['', 'This looks like the turtles lab.']);
});

test.each([
  [false, ',', '1.5'],
  [true, ';', '1,5'],
])(
  'marks.csv, with semicolons %s, has the marks, blanks for the undecided, and no formula',
  async (semicolons, delimiter, mark) => {
    const desk = new Desk().write({ '=cmd()/Die.java': BAD_ROLL, 'bo/Die.java': UNCOMPILED });
    await desk.grade(['=cmd()', 'bo'], { semicolons, rubric: RUBRIC.replace('score": 1', 'score": 1.5') });
    expect(parse(desk.read('marks/marks.csv')!, { columns: true, bom: true, delimiter })).toMatchObject([
      { student: "'=cmd()", verdict: 'fail', mark, points: mark, needsLook: '' },
      {
        student: 'bo',
        verdict: 'invalid',
        mark: '',
        points: '',
        needsLook: expect.stringContaining('could not be checked'),
      },
    ]);
    expect(desk.read('marks/overrides.csv')).toBe(
      `\uFEFF${['student', 'requirement', 'result', 'comment'].join(delimiter)}\r\n`,
    );
  },
);

test("a student's name cannot drive the terminal", async () => {
  const { summary } = await new Desk().gradeZip({ 'Bo\x1b[2J_1_assignsubmission_file/lab.rar': '' });
  expect(summary).toContain('[2J (1): lab.rar');
  expect(summary).not.toContain('\x1b');
});
