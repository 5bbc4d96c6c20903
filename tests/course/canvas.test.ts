import { zipOf } from '../rig/zips';
import { Desk, PASS_FAIL, RUBRIC } from './desk';
import { BAD_ROLL, EXTRA, GOOD, NO_SETTER, UNCOMPILED } from './standInGrader';

const download = async () => ({
  'berganna_101_9001_Die.java': GOOD,
  'berganna_101_9002_Player.java': '',
  'berganna_LATE_102_9003_Die-1.java': BAD_ROLL,
  'wójcikłukasz_103_9004_lab_1_2.zip': await zipOf({
    'lab/src/Die.java': NO_SETTER,
    '__MACOSX/lab/._Die.java': BAD_ROLL,
  }),
  'ekbo_104_9005_Die.java': UNCOMPILED,
  'sandhugo_105_link.html': '<a>',
  'guestgus_999_9006_Die.java': GOOD,
});

const sheet = (cells: string[] = [], maximum = '10.00') =>
  [
    'Student,ID,SIS User ID,SIS Login ID,Section,Labb 1 (4711),Labb 10 (4712),Current Score (2026)',
    ',,,,,Manual Posting,,',
    `    Points Possible,,,,,${maximum},5.00,(read only)`,
    ...[
      '"Berg, Anna",101,00042,anna1,A',
      '"Berg, Anna",102,00043,anna2,B',
      '"Wójcik, Łukasz",103,00044,luwo,A',
      '"Ek, Bo",104,00045,boek,A',
      '"Sand, Hugo",105,00046,husa,A',
      '"Ros, Ines",106,00047,inro,"A ""late"" group"',
    ].map((row, index) => `${row},${cells[index] ?? ''},4.50,90.00`),
    '',
  ].join('\n');

const grade = async (options: Parameters<Desk['grade']>[1]) =>
  new Desk().gradeZip(await download(), { assignment: 'Labb 1', ...options });
const marksIn = async (options: Parameters<Desk['grade']>[1]) => (await grade(options)).cells();

describe.each(['zipped', 'unzipped', 'zipped in a folder', 'in a folder of its own'])('a download, %s,', (form) => {
  let run: Awaited<ReturnType<Desk['grade']>>;
  beforeAll(async () => {
    const files = await download();
    const wrapped = Object.fromEntries(Object.entries(files).map(([name, content]) => [`lab/${name}`, content]));
    const options = { sheet: sheet(), assignment: 'Labb 1' };
    if (form.startsWith('zipped')) run = await new Desk().gradeZip(form === 'zipped' ? files : wrapped, options);
    else {
      const desk = new Desk().write(form === 'unzipped' ? files : { 'submissions.zip': await zipOf(files) }, 'in');
      run = await desk.grade(['in'], options);
    }
  });

  test('keeps namesakes apart, with their own files and lateness', () => {
    expect(run.marked).toMatchObject({ platform: 'Canvas', title: 'Labb 1' });
    expect(run.files).toMatchObject({
      101: ['Die.java', 'Player.java'],
      102: ['Die-1.java'],
      103: ['lab/src/Die.java'],
    });
    expect(run.students).toMatchObject({
      101: { name: 'Berg, Anna', late: false },
      102: { name: 'Berg, Anna', late: true },
    });
    expect(run.names.slice(0, 2)).toEqual(['Berg, Anna (101)', 'Berg, Anna (102)']);
  });

  test('fills in shares, which no grading scheme can misread, and leaves out every cell that is not meant to change', () => {
    expect(run.gradebook).toBe(`Student,ID,SIS User ID,SIS Login ID,Section,Labb 1 (4711)
    Points Possible,,,,,10.00
"Berg, Anna",101,00042,anna1,A,100%
"Berg, Anna",102,00043,anna2,B,25%
"Wójcik, Łukasz",103,00044,luwo,A,75%
`);
  });

  test('lists everyone who has no mark in the sheet', () => {
    expect(run.summary).toMatch(
      /Needs a look:\n {2}Ek, Bo \(104\): Die: roll could not be checked.*\n {2}guestgus \(999\): The gradebook has no row.*\n {2}Sand, Hugo \(105\): There is no .java file, only link.html.\n\nNo hand-in:\n {2}Ros, Ines\n/,
    );
    expect(run.warnings).toEqual([]);
  });

  test('names each feedback file by the user and one of their own attachments', async () => {
    expect(Object.keys(await run.feedbackFiles())).toEqual(
      expect.arrayContaining([
        'berganna_101_9001_feedback.java',
        'berganna_LATE_102_9003_feedback.java',
        'wójcikłukasz_103_9004_feedback.zip',
      ]),
    );
  });
});

test('a sheet with semicolons, decimal commas, a byte-order mark and CRLF keeps them', async () => {
  const swedish = (mark: string) =>
    `\uFEFFStudent;ID;Section;Labb 1 (4711)\r\n    Points Possible;;;10,00\r\nBerg, Anna;102;Å;${mark}\r\n`;
  const rubric = RUBRIC.replace(': 3', ': 7');
  expect((await grade({ sheet: swedish(''), rubric })).gradebook).toBe(swedish('12,5%'));
});

test('a sheet that Excel saved in Windows-1252, under a title, comes back as Canvas can import it', async () => {
  const rows = (mark: string) =>
    `Student;ID;Section;Labb 1 (4711)\nPoints Possible;;;8\nBerg, Anna;101;Växjö på kvällen;${mark}\n`;
  const run = await grade({ sheet: Buffer.from(`Höstens kurs;;;\n\n${rows('')};;;\n`, 'latin1') });
  expect(run.gradebook).toBe(`\uFEFF${rows('100%')}`);
});

test('LastName and FirstName stand for Student', async () => {
  const run = await grade({
    sheet: 'LastName,FirstName,ID,Section,Labb 1 (1)\nPoints Possible,,,,4\nBerg,Anna,101,A,\n',
  });
  expect(run.column('Labb 1 (1)')).toEqual(['4', '100%']);
  expect(run.students[101]!.name).toBe('Berg, Anna');
});

test('pass/fail is all points or none, as Canvas imports the word "complete" as a fail where there are points', async () => {
  expect(await marksIn({ sheet: sheet(), rubric: PASS_FAIL })).toEqual({ 101: '100%', 102: '0%', 103: '0%' });
});

test('pass/fail on an assignment of no points is in words', async () => {
  const marks = await marksIn({ sheet: sheet([], '0.00'), rubric: PASS_FAIL });
  expect(marks).toEqual({ 101: 'complete', 102: 'incomplete', 103: 'incomplete' });
});

test('points on what may be a pass/fail assignment are refused or warned of', async () => {
  await expect(grade({ sheet: sheet([], '0.00') })).rejects.toThrow(/no Points Possible.*marks: pass\/fail/);
  expect((await grade({ sheet: sheet([], '1.00') })).warnings).toEqual([
    expect.stringContaining('passes every mark above 0'),
  ]);
  expect((await grade({ sheet: sheet([], '1.00'), rubric: PASS_FAIL })).warnings).toEqual([]);
});

test('an excused student stays excused, a replaced mark is told, and an undecided one replaces nothing', async () => {
  const run = await grade({ sheet: sheet(['EX', '1.00', '7.50', '6.00', '', '3.00']) });
  expect(run.cells()).toEqual({ 102: '25%', 103: '75%' });
  expect(run.looks[101]).toBe('The gradebook says EX, which was kept.');
  expect(run.warnings).toEqual(['Berg, Anna had 1.00 in the gradebook, and now has 25%.']);
});

test('an extra may go above the maximum if the rubric says so', async () => {
  const files = { 'berganna_101_1_Die.java': `${GOOD}pass ${EXTRA}\n` };
  const run = await new Desk().gradeZip(files, {
    sheet: sheet(),
    assignment: '4711',
    rubric: `${RUBRIC}aboveMaximum: yes`,
  });
  expect(run.cells()).toEqual({ 101: '125%' });
});

test.each(['labb 1', 'Labb 1 (4711)', '4711', 'LABB1'])('--assignment %s is not Labb 10', async (assignment) => {
  expect((await grade({ sheet: sheet(), assignment })).marked.title).toBe('Labb 1');
});

test.each([
  [undefined, 'has several assignments.'],
  ['Labb', 'has several assignments called "Labb".'],
  ['Labb 2', 'has no assignment called "Labb 2".'],
])('--assignment %s lists the choices', async (assignment, cause) => {
  await expect(grade({ sheet: sheet(), assignment })).rejects.toHaveProperty(
    'message',
    expect.stringMatching(
      RegExp(`${cause} Choose one:\n  --assignment "Labb 1 .4711."\n  --assignment "Labb 10 .4712."$`),
    ),
  );
});

test.each([
  [
    'a workbook',
    () => zipOf({ 'xl/workbook.xml': '<workbook/>'.repeat(200) }, { compress: false }),
    /is a workbook.*save it as "CSV UTF-8"/,
  ],
  ['no assignment', () => 'Student,ID,Section\nBo,1,A\n', /has no assignment's column/],
  ['a comma without quotes', () => sheet().replace('"Ek, Bo"', 'Ek, Bo'), /line 7: there are more cells than headers/],
  ['an open quote', () => `${sheet()}"Ek,107\n`, /line 10: Quote Not Closed/],
  [
    "Moodle's sheet",
    () => 'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Bo,,10',
    /from Canvas, but .* from Moodle/,
  ],
])('a sheet that is or has %s is refused', async (_, content, cause) => {
  await expect(grade({ sheet: await content() })).rejects.toThrow(cause);
});

test("another course's sheet gets no mark, though the names are the same", async () => {
  const other = sheet().replace(/,10(\d),/g, ',20$1,');
  const run = await grade({ sheet: other });
  expect(run.cells()).toEqual({});
  expect(run.warnings).toEqual([expect.stringContaining('No hand-in has a row')]);
});

test("a group's mark goes to the member that the files name, and no blank cell of another member clears it", async () => {
  const run = await new Desk().gradeZip({ '7_104_9001_Die.java': GOOD }, { sheet: sheet(), assignment: 'Labb 1' });
  expect(run.cells()).toEqual({ 104: '100%' });
  expect(run.warnings).toEqual([expect.stringContaining("seem to be groups'")]);
  // Canvas would take the 7 for the user's id.
  expect(Object.keys(await run.feedbackFiles())).toEqual(['no7_104_9001_feedback.java']);
});

test.each([
  ['1,000.00', '1000.00'],
  ['1.000,00', '1000,00'],
  ['1\u00A0000,00', '1000,00'],
])('a maximum of %s is a thousand', async (maximum, plain) => {
  const run = await grade({ sheet: sheet([`"${maximum}"`, '250'], `"${maximum}"`) });
  expect(run.column('Labb 1 (4711)')).toEqual([plain, '100%', '25%', '75%']);
  expect(run.warnings).toEqual([]);
});

test("a grading period's totals are no assignments, and are not sent back", async () => {
  const totals = 'Labs Current Score (2026),Override Score (2026),Override Status (2026)';
  const csv = `Student,ID,Section,Notes,Lab (1),${totals}\nPoints Possible,,,,4,(read only),,\nBerg,101,A,x,,9,9,\n`;
  const run = await grade({ sheet: csv, assignment: undefined });
  expect(run.gradebook).toBe('Student,ID,Section,Lab (1)\nPoints Possible,,,4\nBerg,101,A,100%\n');
});

test('a title that Canvas would skip as a total is respelt, with a warning', async () => {
  const run = await grade({ sheet: sheet().replace('Labb 1 (', 'Labb 1 Final Grade (') });
  expect(run.column('Labb 1 Final_Grade (4711)')[1]).toBe('100%');
  expect(run.warnings).toEqual([expect.stringContaining('Canvas ignores a column called "Labb 1 Final Grade (4711)"')]);
});

test('anonymous hand-ins keep their ids', async () => {
  const run = await new Desk().gradeZip({ 'anon_x7Kq2_1_Die.java': GOOD, 'LATE_anon_48213_2_Die.java': BAD_ROLL });
  expect(run.students).toMatchObject({
    x7Kq2: { late: false, mark: { points: 4 } },
    48213: { late: true, mark: { points: 1 } },
  });
  expect(Object.keys(await run.feedbackFiles())).toEqual([
    'LATE_anon_48213_2_feedback.java',
    'anon_x7Kq2_1_feedback.java',
  ]);
});

test('two uploads of one name are both kept', async () => {
  const run = await new Desk().gradeZip({ 'bo_1_11_Die.java': GOOD, 'bo_1_12_Die.java': GOOD });
  expect(run.files).toEqual({ 1: ['11/Die.java', '12/Die.java'] });
});

test('hand-ins that came by mail are found by name or login, and never by a name that two have', async () => {
  const desk = new Desk().write({
    'download.zip': await zipOf({ 'ekbo_104_1_Die.java': GOOD }),
    'mail/Ines Ros/Die.java': BAD_ROLL,
    'mail/luwo.zip': await zipOf({ 'Die.java': NO_SETTER }),
    'mail/Anna Berg/Die.java': GOOD,
  });
  const run = await desk.grade(['download.zip', 'mail'], {
    sheet: sheet(),
    assignment: 'Labb 1',
    students: 'subfolders',
  });
  expect(run.cells()).toEqual({ 103: '75%', 104: '100%', 106: '25%' });
  expect(run.looks['Anna Berg']).toBe('The gradebook has 2 rows that this hand-in could be for.');
  expect(run.marked.nonSubmitters).toEqual(['Sand, Hugo']);
});

test('of two hand-ins for one row, neither is written', async () => {
  const desk = new Desk().write({ 'in/ekbo_104_1_Die.java': BAD_ROLL, 'boek/Die.java': GOOD });
  const run = await desk.grade(['in', 'boek'], { sheet: sheet(), assignment: 'Labb 1' });
  expect(run.cells()).toEqual({});
  expect(Object.values(run.looks)).toEqual(Array(2).fill("Another hand-in fits the gradebook's row of Ek, Bo too."));
});

test('an id that a spreadsheet gave decimals is still the id', async () => {
  expect((await marksIn({ sheet: sheet().replace(',101,', ',101.0,') }))['101.0']).toBe('100%');
});

test('a non-submitter who has a namesake is listed with the id', async () => {
  const run = await new Desk().gradeZip({ 'berganna_101_1_Die.java': GOOD }, { sheet: sheet(), assignment: 'Labb 1' });
  expect(run.marked.nonSubmitters.slice(0, 2)).toEqual(['Berg, Anna (102)', 'Wójcik, Łukasz']);
});

describe("a folder named by a student's id", () => {
  const run = (csv: string) =>
    new Desk()
      .write({ 'in/ekbo_LATE_104_9005_lab.zip': 'damaged', '104/Die.java': BAD_ROLL })
      .grade(['in', '104'], { sheet: csv, assignment: 'Labb 1' });

  test('takes the place of their hand-in', async () => {
    const { cells, students, feedbackFiles } = await run(sheet());
    expect(cells()).toEqual({ 104: '25%' });
    expect(students[104]).toMatchObject({ name: 'Ek, Bo', late: true });
    expect(Object.keys(await feedbackFiles())).toEqual(['ekbo_LATE_104_9005_feedback.zip']);
  });

  test("marks nobody if it is also another's student number", async () => {
    const csv = sheet().replace('00047', '00104');
    const { cells, looks } = await run(csv);
    expect(cells()).toEqual({});
    expect(looks[104]).toBe("The folder's name is also the number of Ros, Ines.");
  });
});
