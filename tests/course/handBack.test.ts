import { textsInZip, zipOf } from '../rig/zips';
import { Desk } from './desk';
import { BAD_ROLL, GOOD, NO_SETTER, UNCOMPILED } from './standInGrader';

const OVERRIDES = 'student,requirement,result,comment\n';

describe('feedback for Canvas, which arrives under the name of an attachment,', () => {
  let run: Awaited<ReturnType<Desk['grade']>>;
  let files: Record<string, Buffer>;
  beforeAll(async () => {
    const desk = new Desk().write({ 'marks/overrides.csv': `${OVERRIDES}1,mark,2,"See C:\\users */\nnot \\\\u"\n` });
    run = await desk.gradeZip({
      'anna_1_11_a.pdf': '',
      'anna_1_12_Die.java': BAD_ROLL,
      'bo_2_21_Die.java': GOOD,
      'bo_2_22_lab.zip': await zipOf({ 'Player.java': '' }),
      'cia_3_31_Die.java.txt': NO_SETTER,
      'dan_4_41_lab.rar': '',
      'e_5_f_5_link.html': '',
    });
    files = await run.feedbackFiles();
  });

  test('is their source under a comment that nothing can break out of', () => {
    expect(String(files['anna_1_12_feedback.java'])).toBe(String.raw`// Feedback for anna
// Mark: 2 / 4
// The teacher set this mark. See C:\\users */
// not \\u
//
// Failed: Die: roll
//   It is fail.
//
// Your file follows. The line numbers above do not count this comment.

${BAD_ROLL}`);
  });

  test('is a zip with the page for a zip, and text for text', async () => {
    expect(JSON.parse((await textsInZip(files['bo_2_22_feedback.zip']!))['feedback.html']!).id).toBe('2');
    expect(String(files['cia_3_31_feedback.txt'])).toMatch(/^Feedback for cia\nMark: 3 \/ 4\n/);
  });

  test('is set aside, under a name without ids, where it could not be read or sent', () => {
    expect(Object.keys(files).slice(3)).toEqual(['by hand/dan (4).html', 'by hand/e 5 f (5).html']);
    expect(run.summary).toMatch(
      /will not reach:\n {2}dan \(4\): No feedback.*lab\.rar.*\n {2}e_5_f \(5\): No feedback/,
    );
    expect(run.summary).not.toContain('import gradebook.csv');
  });
});

describe.each([
  [
    'Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Feedback comments',
    'Draft (not submitted)',
    'No',
  ],
  ['Identifierare,Namn,Status,Betyg,Maxbetyg,Betyg kan ändras,Återkopplingskommentarer', 'Utkast (ej inlämnad)', 'Nej'],
])('a Moodle worksheet with %s', (header, draft, no) => {
  const [grade, comments] = [header.split(',')[3]!, header.split(',')[6]!];
  const sheet = `${header}
P 1,Anna,${draft} - 1 day late,,4,,
P 2,Bo,-,,4,${no},
P 3,Cia,-,,4,,
P 4,Dan,-,,4,,See me.
P 5,Eva,-,,4,,Better! [Automatic check: Old.]
P 6,Fia,-,,4,,
`;
  const sources = { Anna_1: GOOD, Bo_2: GOOD, Cia_3: BAD_ROLL, Dan_4: GOOD, Eva_5: GOOD, Fia_6: UNCOMPILED };
  const download = Object.fromEntries(
    Object.entries(sources).map(([folder, source]) => [`${folder}_assignsubmission_file/Die.java`, source]),
  );
  let run: Awaited<ReturnType<Desk['grade']>>;
  beforeAll(async () => (run = await new Desk().gradeZip(download, { sheet })));

  test('holds a draft and its feedback, and names a locked row', async () => {
    expect(run.column(grade)).toEqual(['', '', '1', '4', '4', '']);
    expect([run.marks[1], run.looks[1]]).toEqual(['', expect.stringContaining('This is a draft')]);
    expect(run.looks[2]).toContain('The grade of Bo is locked');
    expect(await run.feedback()).toMatchObject({ 'by hand/Anna (1).html': '1' });
    expect(run.summary).toContain('has 3 marks filled in');
    expect(run.summary).toMatch(/will not reach:\n {2}Anna \(1\): No feedback.*\n {2}Bo \(2\): No mark.*\n$/);
  });

  test("gets a summary beside each mark, and keeps the teacher's words", () => {
    expect(run.column(comments)).toEqual([
      '',
      '',
      '[Automatic check: You have met 1 of the 2 requirements. Not met: Die: roll.]',
      'See me.',
      'Better! [Automatic check: You have met all 2 requirements.]',
      '',
    ]);
  });

  test('is to be uploaded after the settings and before the feedback', () => {
    expect(run.summary).toMatch(
      /1\. .*"Offline grading worksheet" and "Feedback files".*\n {2}2\. .*gradebook\.csv.*new sheet.*\n {2}3\. .*feedback\.zip/,
    );
  });

  test('takes a draft whose mark is overridden, with the comment as text', async () => {
    const desk = new Desk().write({ 'marks/overrides.csv': `${OVERRIDES}1,mark,4,List<Die> & a[0]\n` });
    const accepted = await desk.gradeZip(download, { sheet });
    expect(accepted.column(grade)[0]).toBe('4');
    expect(accepted.column(comments)[0]).toMatch(/List&lt;Die> &amp; a\(0\)\]$/);
    expect(accepted.summary).not.toContain('Anna');
  });
});

test("everyone in Moodle's default group gets the mark, and is named as getting no feedback file", async () => {
  const run = await new Desk().gradeZip(
    { 'Default group_assignsubmission_file/Die.java': GOOD },
    { sheet: 'Identifier,Full name,Group,Grade,Maximum grade\nP 1,Al,Default group,,4\nP 2,Bo,Default group,,4\n' },
  );
  expect(run.column('Grade')).toEqual(['4', '4']);
  expect(run.summary).toContain('will not reach:\n  Al and Bo (Default group): No feedback file. Moodle skips');
});

test('however many the upload will not reach, each is named', async () => {
  const links = Array.from({ length: 40 }, (_, id) => [`student_${id + 1}_link.html`, '']);
  const run = await new Desk().gradeZip(Object.fromEntries(links));
  expect(run.summary!.match(/No feedback file/g)).toHaveLength(40);
});
