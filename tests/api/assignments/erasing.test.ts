import Sqlite from 'better-sqlite3';
import { withoutNames } from '../../../src/course/record/forgetting';
import { Prisma } from '../../../src/generated/sqlite/client';
import { Books } from '../../../src/services/assignments/books';
import { Waiters } from '../../../src/services/waiters';
import { RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD } from '../../course/standInGrader';
import { admin, useApi } from '../../support/api';
import { bodyOf, newAssignment, sheetOf, type TestAssignment } from '../../support/assignments';
import { IS_ON_POSTGRES, onPostgres } from '../../support/database';
import { HAND_INS, standInForJava } from '../../support/standInForJava';
import { until } from '../../support/until';

standInForJava();
const api = useApi({ handIns: HAND_INS });
const erase = async (lab: TestAssignment, id: string) =>
  bodyOf(await api.delete(`${lab.path}/students/${id}`, admin), 204);

async function tablesWith(pattern: RegExp) {
  const found: string[] = [];
  await api.restart(async () => {
    const file = IS_ON_POSTGRES ? undefined : new Sqlite(api.databaseUrl.replace('file:', ''));
    for (const table of Object.keys(Prisma.ModelName)) {
      const query = `SELECT * FROM "${table}"`;
      const rows = file?.prepare(query).all() ?? (await onPostgres(api.databaseUrl, query));
      if (pattern.test(rows.flatMap(Object.values).join())) found.push(table);
    }
    file?.close();
  });
  return found.sort();
}

test('no table names an erased student, and the others keep their marks and their gradebook', async () => {
  const lab = await newAssignment(api, RUBRIC);
  await lab.sheet(`${sheetOf()}"Öqvist, Zelda",4711,A,\n`);
  const files = { 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL, 'oqvistzelda_4711_3_Die.java': GOOD };
  const send = () =>
    lab.send('downloads', { ...files, 'ZeldaÖqvistLab1.java': GOOD }, { ...admin, key: 'a-download-key-1' });
  expect([(await send()).body.warnings, (await send()).body.warnings]).toEqual(
    Array(2).fill(['ZeldaÖqvistLab1.java belongs to no student, and was not graded.']),
  );
  const link = await lab.link({ role: 'student', name: 'Zelda', studentId: '4711' });
  bodyOf(await lab.send('students/4711/attempts', { 'Die.java': GOOD }, { ...link, key: 'an-attempt-key-1' }), 202);
  await lab.decided('3', { partner: '1' });
  await lab.decided('3', { partner: '4711', comment: 'With Zelda' });
  await lab.ready();
  const naming = /zelda|qvist|"4711"/i;
  expect(await tablesWith(naming)).toEqual(['Attempt', 'Decision', 'Link', 'Round', 'Sheet', 'Student']);

  await erase(lab, '4711');
  expect(await tablesWith(naming)).toEqual([]);
  expect(await lab.ready()).toMatchObject({
    sheet: { students: 3 },
    rounds: [{ warnings: ['(erased).java belongs to no student, and was not graded.'] }],
  });
  expect(await lab.marks()).toEqual({ 1: 4, 2: 1, 3: 'missing' });
  expect(await lab.cells()).toEqual({ 1: '100%', 2: '25%' });
});

test("our own marks in the sheet are still known, and the same sheet brings the student's row back", async () => {
  const lab = await newAssignment(api, RUBRIC);
  await lab.sheet(sheetOf());
  await lab.download({ 'anna_1_1_Die.java': GOOD });
  await lab.cells();
  await lab.sheet(sheetOf('4.00'));
  await lab.download({ 'anna_1_2_Die.java': BAD_ROLL });
  await lab.cells();
  await erase(lab, '2');
  await lab.rubric(`${RUBRIC}\n# The same.`);
  expect(await lab.marks()).toEqual({ 1: 1, 3: 'missing' });
  await lab.sheet(sheetOf('4.00'));
  expect(await lab.marks()).toEqual({ 1: 1, 2: 'missing', 3: 'missing' });
});

test("a Moodle worksheet loses only the erased group's rows, and goes with its last", async () => {
  const lab = await newAssignment(api, RUBRIC);
  const header = 'Identifier;Full name;Group;Grade;Maximum grade;Online text\r\n';
  const row = (id: number, group: string, grade = '') => `Participant ${id};Åsa ${id};${group};${grade};4;"a;\nb"\r\n`;
  await lab.sheet(header + row(1, 'Red') + row(2, 'Blue') + row(3, 'Red'));
  await lab.download({ 'Red_7_assignsubmission_file/Die.java': GOOD, 'Blue_8_assignsubmission_file/Die.java': GOOD });
  await erase(lab, '7');
  expect((await api.get(`${lab.path}/gradebook.csv`, admin)).text).toBe(header + row(2, 'Blue', '4'));
  await erase(lab, '8');
  expect([(await lab.ready()).sheet, await lab.marks()]).toEqual([undefined, {}]);
});

test('one look serves all long polls on an assignment, and its erasure ends them', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const [wait, look] = [jest.spyOn(Waiters.prototype, 'wait'), jest.spyOn(Books.prototype, 'progressOfEach')];
  const polls = [1, 2, 3].map(() => api.get(`${lab.path}?wait=60&after=99`, admin));
  await until(() => wait.mock.calls.length === 3);
  look.mockClear();
  await until(() => look.mock.calls.length > 0);
  expect(look).toHaveBeenLastCalledWith([lab.id]);
  await api.delete(lab.path, admin);
  expect((await Promise.all(polls)).map(({ status }) => status)).toEqual([404, 404, 404]);
});

test.each([
  ['Bo Ek (2) has 2 hand-ins in the gradebook', '(erased) (erased) (2) has 2 hand-ins in the gradebook'],
  ['ekbo_1252.zip, bo2 and Windows-12520', '(erased)_(erased).zip, (erased) and Windows-12520'],
  ['boek4321@student.example is no student', '(erased)@student.example is no student'],
])('a name is taken out of "%s"', (text, left) => {
  expect(withoutNames(text, ['2', '1252', 'Ek, Bo', 'be@student.example'])).toBe(left);
});
