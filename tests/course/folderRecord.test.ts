import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import pino from 'pino';
import { startService } from '../../src/cli/startService';
import { admin } from '../support/api';
import { assignmentAt, sheetOf, type TestAssignment } from '../support/assignments';
import { clientOf } from '../support/client';
import { standInForJava } from '../support/standInForJava';
import { Desk, PASS_FAIL, RUBRIC } from './desk';
import { BAD_ROLL, GOOD, NEEDS_PLAYER, NO_SETTER, ROLL } from './standInGrader';

standInForJava();
const CLASS = { 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL };
const HEADER = 'student,requirement,result,comment\n';

/** As on the page of `referee review`. */
async function review(desk: Desk, work: (lab: TestAssignment) => Promise<unknown>) {
  const databaseUrl = desk.at('marks/.referee/assignment.db');
  const settings = { host: '127.0.0.1', port: 0, adminToken: admin.token, rateLimit: 0, maxWaiting: 100, databaseUrl };
  const service = await startService(settings, pino({ enabled: false }));
  try {
    const client = clientOf(() => service.url);
    await work(assignmentAt(client, (await client.get('/v1/assignments', admin)).body.assignments[0].id));
  } finally {
    await service.stop();
  }
}

test('one who hands in only the corrected file is graded with the rest', async () => {
  const desk = new Desk();
  await desk.gradeZip({ 'bo_2_2_Die.java': `${NEEDS_PLAYER}fail ${ROLL}\n`, 'bo_2_3_Player.java': 'class Player {}' });
  const { students } = await desk.gradeZip({ 'bo_2_4_Die-1.java': NEEDS_PLAYER });
  expect(students[2]).toMatchObject({ mark: { text: '4 / 4' }, notes: [expect.stringContaining('Player.java')] });
});

test('a mark that was raised in the gradebook is lowered only by an override', async () => {
  const desk = new Desk();
  await desk.gradeZip(CLASS, { sheet: sheetOf() });
  const appealed = { sheet: sheetOf('4.00', '4.00') };
  const run = await desk.gradeZip(CLASS, appealed);
  expect([run.cells(), run.looks[2]]).toEqual([{ 1: '100%' }, expect.stringContaining('The gradebook has 4.00')]);
  desk.write({ 'marks/overrides.csv': `${HEADER}2,mark,1,\n` });
  expect((await desk.gradeZip(CLASS, appealed)).cells()).toEqual({ 1: '100%', 2: '25%' });
});

test.each([
  ['lab', { 'bo_2_9_Game.java': 'class Game {}' }, { rubric: undefined }],
  ['column', CLASS, { sheet: sheetOf().replace('Lab (1)', 'Lab 2 (2)') }],
  ['platform', { 'Bo_2_assignsubmission_file/Die.java': GOOD }, {}],
])("lab 1's folder, with its overrides, refuses another %s", async (_, files, options) => {
  const desk = new Desk().write({ 'marks/overrides.csv': `${HEADER}2,mark,0,\n` });
  const { gradebook } = await desk.gradeZip(CLASS, { sheet: sheetOf() });
  await expect(desk.gradeZip(files, options)).rejects.toThrow(/another assignment.*give another --out/);
  expect(desk.read('marks/gradebook.csv')).toBe(gradebook);
  expect(await desk.gradeZip(CLASS, { sheet: sheetOf() })).toMatchObject({ gradebook, gradings: 0 });
});

test("the same run again writes a review's work into the folder, and undoes none of it", async () => {
  const desk = new Desk();
  await desk.gradeZip(CLASS, { sheet: sheetOf() });
  await review(desk, async (lab) => {
    await lab.decided('3', { result: 'pass' });
    await lab.rubric(PASS_FAIL);
    await lab.sheet(sheetOf('EX'));
    await lab.download({ 'bo_2_5_Die.java': GOOD });
  });
  const again = await desk.gradeZip(CLASS, { sheet: sheetOf() });
  expect([again.marks, Object.keys(again.cells())]).toEqual([{ 1: 'Godkänd', 2: 'Godkänd', 3: 'Godkänd' }, ['2', '3']]);
  expect(again.warnings.filter((warning) => warning.includes('on the marking page'))).toHaveLength(3);

  const anew = { sheet: sheetOf('1'), rubric: `${RUBRIC}# Edited\n` };
  const next = await desk.gradeZip({ ...CLASS, 'bo_2_2_Die.java': NO_SETTER }, anew);
  expect(next.cells()).toEqual({ 1: '100%', 2: '75%', 3: '100%' });
});

describe('a folder that the release of format 2 wrote', () => {
  function recorded() {
    const desk = new Desk();
    cpSync(path.join(__dirname, '..', 'fixtures', 'outputFolder'), desk.root, { recursive: true });
    return desk;
  }

  test('opens with its decisions, and holds the mark of the one who has handed in again since', async () => {
    const desk = recorded();
    for (let runs = 0; runs < 2; runs++) {
      const { marks, looks } = await desk.grade(['download']);
      expect(marks).toEqual({ 1: '4 / 4', 2: '', 3: '2.5 / 4', 4: '0 / 4', 5: '3 / 4', 6: '3 / 4' });
      expect(Object.keys(looks).filter((id) => looks[id])).toEqual(['2']);
    }
    expect(readdirSync(desk.at('marks/.referee')).filter((name) => /verdicts|seen/.test(name))).toEqual([]);
  });

  test('ties a line that no run has read to the work in its last report', async () => {
    const desk = recorded().write({ 'download/eva_5_6_Die.java': GOOD });
    expect((await desk.grade(['download'])).looks[5]).toContain('has changed since');
  });

  test('refuses another lab', async () => {
    await expect(recorded().grade(['download'], { rubric: 'lab: turtles' })).rejects.toThrow('is for the dice lab');
  });
});
