import { readResult } from '../../src/course/overrides/readResult';
import { markStudent } from '../../src/course/rubric/markStudent';
import { parseRubric } from '../../src/course/rubric/parseRubric';
import { formatReport } from '../../src/output/formats/formatReport';
import { exitStatus } from '../../src/output/formats/report';
import { Desk, PASS_FAIL, RUBRIC } from './desk';
import { BAD_ROLL, EXTRA, GOOD, NO_SETTER, resultsFor, ROLL, SCORE, UNCOMPILED } from './standInGrader';

const U_G_VG = `${RUBRIC}marks: { U: 0, G: all, VG: 5 }\n`;
const TWO_TO_FIVE = `${RUBRIC}marks: { 2: 0, 3: 25%, 4.5: 75%, 5: all }\n`;
const BY_HAND = `${RUBRIC}  Tidy: { points: 2, byHand: yes }\n`;
const WITH_EXTRA = `${GOOD}pass ${EXTRA}\n`;
const CLASS = { 'a_1_1_A.java': WITH_EXTRA, 'b_2_2_A.java': GOOD, 'c_3_3_A.java': NO_SETTER, 'd_4_4_A.java': BAD_ROLL };

const overriding = (lines: string) =>
  new Desk().write({ 'marks/overrides.csv': `student,requirement,result,comment\n${lines}\n` });
const gradeOne = (source: string, rubric?: string) =>
  new Desk().write({ 'anna/Die.java': source }).grade(['anna'], { out: undefined, rubric });

describe('on a scale', () => {
  test('a step takes all that the steps below it take', async () => {
    expect((await new Desk().gradeZip(CLASS, { rubric: U_G_VG })).marks).toEqual({ 1: 'VG', 2: 'G', 3: 'U', 4: 'U' });
    const rubric = parseRubric(U_G_VG.replace(`"${EXTRA}": 1`, `"${EXTRA}": 9`), 'rubric.yaml');
    expect(markStudent(resultsFor(`${NO_SETTER}pass ${EXTRA}\n`), rubric).mark).toMatchObject({
      text: 'U',
      points: 12,
    });
  });

  test('a number for the mark is a step, and for a requirement it is points', async () => {
    const desk = overriding(`1,mark,"3,0",\n2,mark,fail,\n3,mark,5,\n4,${ROLL},2,`);
    expect((await desk.gradeZip(CLASS, { rubric: TWO_TO_FIVE })).marks).toEqual({ 1: '3', 2: '2', 3: '5', 4: '4.5' });
    expect(desk.read('marks/marks.csv')).toMatch(/,4,,false,4\.5,3,4,/);
    const refuse = (cause: string): never => {
      throw new Error(cause);
    };
    expect(() => readResult(parseRubric(TWO_TO_FIVE, 'r'), undefined, '4', refuse)).toThrow('one of 2, 3, 4.5, 5');
  });

  test('a decided step that the scale has lost is no mark', () => {
    const decisions = [{ value: 'MVG', comment: '' }];
    expect(markStudent(resultsFor(GOOD), parseRubric(U_G_VG, 'r'), { decisions })).toMatchObject({
      mark: { status: 'undecided' },
      needsLook: [{ message: expect.stringContaining('"MVG"') }],
    });
  });

  test("Canvas gets the steps' names", async () => {
    const sheet = 'Student,ID,Lab (7)\n Points Possible,,10\na,1,\nb,2,\nc,3,\nd,4,\n';
    const run = await new Desk().gradeZip(CLASS, { rubric: TWO_TO_FIVE, sheet });
    expect(run.column('Lab (7)')).toEqual(['10', '5', '5', '4.5', '3']);
    expect(run.warnings).toEqual([expect.stringContaining('grading scheme with the names 2, 3, 4.5, 5')]);
  });

  test("Moodle gets its own scale's labels, or numbers up to the top step", async () => {
    const grade = async (rubric: string, range: string) => {
      const sheet = `Identifier,Full name,Grade,Scale\nParticipant 71,Ada Ek,,"${range}"\n`;
      const files = { 'Ada Ek_71_assignsubmission_file/Die.java': NO_SETTER };
      return (await new Desk().gradeZip(files, { rubric, sheet })).column('Grade');
    };
    expect(await grade(TWO_TO_FIVE, '2,0\n3,0\n4,0\n4,5\n5,0')).toEqual(['4,5']);
    expect(await grade(TWO_TO_FIVE, '5,00')).toEqual(['4,5']);
    expect(await grade(U_G_VG, 'u\ng\nvg')).toEqual(['u']);
    await expect(grade(TWO_TO_FIVE, '100.00')).rejects.toThrow('takes points up to 100');
    await expect(grade(U_G_VG, 'U\nG')).rejects.toThrow('is graded on the scale U, G');
  });
});

test('what is judged by hand holds a mark that it could change, until it is decided', async () => {
  const desk = overriding('1,tidy,1.5,\n2,Tidy,pass,');
  const run = await desk.gradeZip(CLASS, { rubric: `${BY_HAND}unchecked: zero` });
  expect(run.marks).toEqual({ 1: '6 / 6', 2: '6 / 6', 3: '', 4: '' });
  expect(run.looks).toMatchObject({ 1: '', 3: 'Judge by hand: Tidy.' });
  expect(desk.read('marks/marks.csv')).toMatch(/,Tidy,firstProblem[^]*,1\.5,,/);
  const passFail = await new Desk().gradeZip(CLASS, { rubric: `${BY_HAND}marks: pass/fail` });
  expect(passFail.marks).toEqual({ 1: '', 2: '', 3: 'fail', 4: 'fail' });
});

test("a check of the grader's own that breaks costs nothing, holds only what it could change, and is run again", async () => {
  const breaking = (name: string) => `invalid ${name}\nbreaks ${name}\n`;
  const files = { 'a_1_1_A.java': GOOD + breaking(SCORE), 'b_2_2_A.java': NO_SETTER + breaking('PigGame: game') };
  const desk = new Desk();
  const rubric = `${RUBRIC}unchecked: zero`;
  expect((await desk.gradeZip(files, { rubric })).marks).toEqual({ 1: '', 2: '3 / 4' });
  expect((await desk.gradeZip(files, { rubric })).gradings).toBe(2);
});

test.each([
  ['a faulty extra without a rubric', `${GOOD}fail ${EXTRA}\n`, undefined, 0],
  ['a fault without a rubric', BAD_ROLL, undefined, 1],
  ['a waived fault', `${GOOD}fail Die: sides\ninvalid ${EXTRA}\n`, RUBRIC, 0],
  ['a pass with a fault', NO_SETTER, `${PASS_FAIL}passAt: 3`, 0],
  ['a fail', NO_SETTER, PASS_FAIL, 1],
  ['less than full marks', NO_SETTER, RUBRIC, 1],
  ['an open mark', UNCOMPILED, RUBRIC, 2],
  ['an open mark that may pass despite a fault', `${UNCOMPILED}fail ${SCORE}\n`, `${PASS_FAIL}passAt: 3`, 2],
  ['a mark that waits for the teacher', GOOD, BY_HAND, 2],
  ['one that cannot be full, whatever the teacher says', NO_SETTER, BY_HAND, 1],
])('the exit status and JUnit follow the mark for %s', async (_, source, rubric, status) => {
  const { report } = await gradeOne(source, rubric);
  expect(exitStatus(report)).toBe(status);
  const junit = formatReport(report, 'junit');
  expect(/<(failure|error) /.test(junit)).toBe(status !== 0);
  expect(junit).toContain(['<skipped', '<failure', '<error'][status]);
});
