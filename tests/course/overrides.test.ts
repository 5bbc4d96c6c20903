import { Desk, PASS_FAIL } from './desk';
import { BAD_ROLL, GOOD, NO_SETTER, ROLL, UNCOMPILED } from './standInGrader';

const HEADER = 'student,requirement,result,comment\n';
const CLASS = {
  'anna_1_1_Die.java': BAD_ROLL,
  'anna_2_2_Die.java': NO_SETTER,
  'boek_3_3_Die.java': UNCOMPILED,
  'ines_4_4_lab.rar': '',
};
const SHEET =
  'Student,ID,Section,Lab (1)\nPoints Possible,,,8\n"Berg, Anna",1,A,\n"Berg, Anna",2,A,\n"Ek, Bo",3,A,\nInes,4,A,\n';

const gradeWith = (overrides: string | Buffer, options = {}) =>
  new Desk().write({ 'marks/overrides.csv': overrides }).gradeZip(CLASS, { sheet: SHEET, ...options });

test("an override sets a requirement or the mark, and the grader's verdict stays beside it", async () => {
  const run = await gradeWith(
    `${HEADER}1,${ROLL},1.5,"Close, but no"\n3,${ROLL},pass,A typo\n4,mark,2,Shown in class\n`,
  );
  expect(run.cells()).toEqual({ 1: '62.5%', 2: '75%', 3: '100%', 4: '50%' });
  expect(Object.values(run.looks)).toEqual(['', '', '', '']);
  expect(run.students[3]!.results).toContainEqual(
    expect.objectContaining({ verdict: 'invalid', outcome: 'pass', override: { comment: 'A typo' } }),
  );
  expect(run.report.students[0]!.standing).toMatchObject({ mark: 2.5, comment: 'Close, but no' });
});

test("pass/fail takes the course's words", async () => {
  const run = await gradeWith(`${HEADER}1,mark,godkänd,\n2,Player: score,pass,\n3,,Underkänd,\n`, {
    rubric: PASS_FAIL,
  });
  expect(run.marks).toEqual({ 1: 'Godkänd', 2: 'Godkänd', 3: 'Underkänd', 4: '' });
});

test.each([
  ['semicolons and a decimal comma', '\uFEFFstudent;requirement;result;comment\r\n3;mark;2,5;Bra, så\r\n;;;\r\n'],
  ['UTF-16 and tabs', Buffer.from('\uFEFFStudent\tRequirement\tResult\tComment\n003\tMark\t2.5\tBra, så', 'utf16le')],
  ['a title and columns in another order', 'My notes\n\nresult,student,requirement,comment\n2.5, bo ek ,,"Bra, så"'],
  ['a comment without quotes', `${HEADER}3,mark,2.5,Bra, så\n`],
  ['the name as the summary gives it', `${HEADER}"Ek, Bo (3)",mark,2.5,"Bra, så"\n`],
])('a file with %s is understood', async (_, text) => {
  expect((await gradeWith(text)).students[3]!.mark).toMatchObject({ points: 2.5, override: { comment: 'Bra, så' } });
});

test.each([
  ['1,Die: rol,pass,', 'line 2: there is no requirement "Die: rol"'],
  ['1,mark,good,', 'line 2: the result is pass, fail or a number of points, not "good"'],
  ['1,mark,,', 'line 2: the result is'],
  ['1,mark,8,', "line 2: the mark has at most 4 in the rubric's points"],
  ['1,mark,2,5,Good', 'line 2: between commas, write a fraction with a point'],
  [',mark,2,', 'line 2: the student is missing'],
  ['Anna Berg,mark,2,', 'line 2: several students are called "Anna Berg". Write the id: 1 or 2.'],
  ['3,mark,2,"Two\nlines"\n\nBo Ek,mark,3,', 'line 5: an earlier line overrides the mark for Ek, Bo too'],
])('%j is refused', async (line, cause) => {
  await expect(gradeWith(HEADER + line)).rejects.toThrow(`overrides.csv, ${cause}`);
});

test('a file without its headers is refused, and an override for nobody is told', async () => {
  await expect(gradeWith('1,mark,2,')).rejects.toThrow('has no line with the headers');
  expect((await gradeWith(`${HEADER}77,mark,2,`)).warnings).toEqual([
    expect.stringContaining('line 2: no hand-in is from "77"'),
  ]);
});

test('an override outlasts every run, and holds the mark from when its hand-in changes until it is edited', async () => {
  const desk = new Desk();
  const resubmitted = { ...CLASS, 'anna_1_1_Die.java': GOOD };
  const text = `${HEADER}1,mark,2,Seen\n`;
  await desk.gradeZip(CLASS);
  desk.write({ 'marks/overrides.csv': text });
  // The teacher wrote it from the last report, so it is stale already on its first run.
  for (let runs = 0; runs < 2; runs++) {
    const run = await desk.gradeZip(resubmitted);
    expect([run.marks[1], run.looks[1]]).toEqual(['', expect.stringContaining('has changed since overrides.csv')]);
  }
  await desk.gradeZip({ 'late_9_9_Die.java': GOOD });
  expect((await desk.gradeZip(CLASS)).looks[1]).toBe('');
  expect((await desk.gradeZip(resubmitted)).looks[1]).not.toBe('');
  expect(desk.read('marks/overrides.csv')).toBe(text);

  desk.write({ 'marks/overrides.csv': `${HEADER}1,mark,2,Seen again\n` });
  expect(await desk.gradeZip(resubmitted)).toMatchObject({ marks: { 1: '2 / 4' }, looks: { 1: '' } });
});

describe('a file that is not quite CSV', () => {
  const runWith = (overrides: string) =>
    new Desk()
      .write({ 'marks/overrides.csv': overrides })
      .gradeZip({ 'bo_1_1_Die.java': BAD_ROLL, 'eva_2_2_Die.java': BAD_ROLL });

  test('is read if Swedish Excel kept the headers in one cell', async () => {
    const run = await runWith('student,requirement,result,comment;;;\r\n1;mark;2,5;Bra, men sent\r\n');
    expect(run.students[1]!.mark).toMatchObject({ points: 2.5, override: { comment: 'Bra, men sent' } });
  });

  test('is refused if an open quote takes in the next override, but a comment may have lines', async () => {
    await expect(runWith(`${HEADER}1,mark,2,"Good\n2,mark,3,Almost"\n`)).rejects.toThrow(
      'line 2: the comment opens a "',
    );
    expect((await runWith(`${HEADER}1,mark,2,"Good.\nNext time, test, too."\n`)).marks[1]).toBe('2 / 4');
  });
});
