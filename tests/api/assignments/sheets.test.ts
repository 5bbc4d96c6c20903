import { RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD } from '../../course/standInGrader';
import { admin, useApi } from '../../support/api';
import { newAssignment, sheetOf } from '../../support/assignments';
import { outcome } from '../../support/client';
import { standInForJava } from '../../support/standInForJava';

standInForJava();
const api = useApi();

/** Under blind marking, so that only the groups have names. */
const groupSheet = (firstId: number, groups = ['Red', 'Red', 'Blue']) =>
  `Identifier,Status,Group,Grade,Maximum grade\n${groups.map((group, at) => `Participant ${firstId + at},,${group},,4\n`).join('')}`;

test("once marks are handed back, another Moodle activity's sheet is refused, though its groups are the same", async () => {
  const lab = await newAssignment(api, RUBRIC);
  await lab.sheet(groupSheet(90));
  await lab.download({ 'Red_1_assignsubmission_file/Die.java': GOOD });
  await lab.sheet(groupSheet(10));
  await lab.cells();
  expect(outcome(await lab.putSheet(groupSheet(20)))).toBe('409 other-assignment');
  expect(outcome(await lab.putSheet(groupSheet(10, ['Red', 'Red', 'Blue', 'Blue'])))).toBe('200');
  expect(outcome(await lab.putSheet(groupSheet(14, ['Green', 'Green'])))).toBe('200');
});

test('a later round that would be handed back on the sheet of an earlier one gets a warning', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const warnings = async () => (await lab.read('upload')).warnings.join();
  await lab.download({ 'anna_1_1_Die.java': GOOD });
  await lab.sheet(sheetOf());
  await lab.cells();
  expect(await warnings()).toBe('');
  await lab.download({ 'bo_2_2_Die.java': BAD_ROLL });
  expect(await warnings()).toMatch(/^The sheet is from before round 1 was handed back/);
  await lab.sheet(sheetOf('4.00'));
  expect(await warnings()).toBe('');
});

test('a group that hands in after a member got 0 is held, told why, and marked once that is undone', async () => {
  const lab = await newAssignment(api, RUBRIC);
  await lab.sheet(groupSheet(10));
  const { id } = await lab.decided('row-10', { result: 0 });
  await lab.download({ 'Red_1_assignsubmission_file/Die.java': GOOD });
  expect((await lab.read('students/1')).reasons).toMatchObject([
    { message: expect.stringMatching(/^Participant 10 was decided on.* Undo or erase that/) },
  ]);
  expect(outcome(await api.delete(`${lab.path}/decisions/${id}`, admin))).toBe('200');
  expect(await lab.looks()).toEqual({ 1: '', 'row-12': '' });
  expect((await lab.read('students/1')).members).toEqual(['Participant 10', 'Participant 11']);
});

test("a fault in the column that the title picks is named, and not the sheet's other columns", async () => {
  const lab = await newAssignment(api, RUBRIC);
  const { body } = await lab.putSheet('Student,ID,Section,Lab (1),Exam (2)\nPoints Possible,,,n/a,4\nAnna,1,A,,\n');
  expect([body.status, body.choices, body.detail]).toEqual([422, undefined, expect.stringMatching(/points/i)]);
});
