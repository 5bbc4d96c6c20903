import { zipOf } from '../rig/zips';
import { Desk } from './desk';
import { BAD_ROLL, GOOD, NO_SETTER } from './standInGrader';

const SHEET = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (1)
Points Possible,,,,,4
"Berg, Anna",1,42,a_berg@example.com,A,
"Ek, Bo",2,43,boek,A,
"Ros, Ines",3,44,ines@example.com,A,
`;

describe('Gradescope', () => {
  const METADATA = `---
submission_11:
  :submitters:
  - :name: Anna Berg
    :sid: '0042'
    :email: anna@example.com
  :created_at: 2026-09-14 08:15:00.000000000 Z
  :results:
    output: "submission_99:\\n  :submitters:"
submission_12:
  :submitters:
  - :name: Bo Ek
    :sid: 43
  - :name: Ines R
    :sid:
    :email: ines@example.com
  :score: 0.0
`;
  const download = (metadata: string) => ({
    'assignment_7_export/submission_metadata.yml': metadata,
    'assignment_7_export/submission_11/src/Die.java': GOOD,
    'assignment_7_export/submission_12/Die.java': BAD_ROLL,
  });

  test('names its students, marks each member of a group, and fills a sheet by number or address', async () => {
    const run = await new Desk().gradeZip(download(METADATA), { sheet: SHEET });
    expect(run.marked.platform).toBe('Gradescope');
    expect(run.marks).toEqual({ '0042': '4 / 4', 43: '1 / 4', 'ines@example.com': '1 / 4' });
    expect(run.marked.students.map(({ group }) => group)).toEqual([undefined, 'submission_12', 'submission_12']);
    expect(run.cells()).toEqual({ 1: '100%', 2: '25%', 3: '25%' });
  });

  test.each([
    ['a stranger', 'Karl Lund'],
    ['a classmate of the same first name', 'Anna Ek'],
  ])('%s who mistyped their number does not mark its owner', async (_, name) => {
    const sheet = `${SHEET}"Ek, Anna",4,45,anek,A,\n`;
    const run = await new Desk().gradeZip(download(METADATA.replace('Anna Berg', name)), { sheet });
    expect(run.cells()).toEqual({ 2: '25%', 3: '25%' });
    expect(run.students['0042']!.name).toBe(name);
    expect(run.looks['0042']).toBe('In the gradebook, 0042 is Berg, Anna.');
    expect(run.marked.nonSubmitters).toEqual(expect.arrayContaining(['Berg, Anna']));
  });

  test.each([
    ['part of the name', METADATA.replace('Anna Berg', 'Annie Berg')],
    ['the address', METADATA.replace('Anna Berg', '安娜').replace('anna@', 'a_berg@')],
  ])('%s bears the number out', async (_, metadata) => {
    expect((await new Desk().gradeZip(download(metadata), { sheet: SHEET })).cells()[1]).toBe('100%');
  });

  test('broken metadata is named', async () => {
    const broken = METADATA.replace("'0042'", "'0042");
    await expect(new Desk().gradeZip(download(broken))).rejects.toThrow('submission_metadata.yml cannot be read');
  });
});

test('Blackboard: the last attempt counts, and the receipt gives the name', async () => {
  const files = {
    'Lab_1_a_berg_attempt_2026-09-14-08-15-00.txt': 'Name: Anna Berg (a_berg)\r\nAssignment: Lab_1',
    'Lab_1_a_berg_attempt_2026-09-14-08-15-00_Die.java': BAD_ROLL,
    'Lab_1_a_berg_attempt_2026-09-15-07-00-00_lab.zip': await zipOf({ 'Die.java': GOOD }),
    'Lab_1_boek_attempt_2026-09-14-09-00-00_Die.java': NO_SETTER,
    'Lab_1_ines_attempt_2026-09-14-09-00-00.txt': 'Name: Ines Ros (ines)',
  };
  const run = await new Desk().gradeZip(files);
  expect(run.names).toEqual(['Anna Berg', 'boek', 'Ines Ros']);
  expect(run.marks).toEqual({ a_berg: '4 / 4', boek: '3 / 4', ines: '' });
  expect(run.students.a_berg!.notes).toEqual(['Of 2 attempts, the last was graded.']);
  expect(run.summary).toContain('No hand-in:\n  Ines Ros (no files)');
  expect(Object.keys(await run.feedback())).toEqual(['Anna Berg (a_berg).html', 'boek.html', 'Ines Ros (ines).html']);
  expect((await new Desk().gradeZip(files, { sheet: SHEET })).cells()).toEqual({ 1: '100%', 2: '75%' });
});

describe('Blackboard: a file that only the receipt names', () => {
  const attempt = (user: string, stored: string) => {
    const start = `Lab 1_${user}_attempt_2026-09-14-08-15-00`;
    const listed = (original: string, name: string) => `\tOriginal filename: ${original}\r\n\tFilename: ${name}\r\n`;
    return {
      [`${start}.txt`]: `Name: X (${user})\r\n\r\nFiles:\r\n${listed('Die.java', `${start}_Die.java`)}${listed('Tärning.java', stored)}`,
      [`${start}_Die.java`]: BAD_ROLL,
    };
  };

  test('is graded under its own name, and holds the mark if it is not there', async () => {
    const run = await new Desk().gradeZip({ ...attempt('bo', 'f0.java'), ...attempt('al', 'e1.java'), 'f0.java': '' });
    expect([run.files.bo, run.warnings]).toEqual([['Die.java', 'Tärning.java'], []]);
    expect(run.marks).toEqual({ bo: '1 / 4', al: '' });
    expect(run.looks.al).toBe('Tärning.java was not read: the receipt names it, but it was not found.');
  });

  test('goes to neither of two receipts', async () => {
    const run = await new Desk().gradeZip({ ...attempt('bo', 'f0.java'), ...attempt('al', 'f0.java'), 'f0.java': '' });
    expect(run.marks).toEqual({ bo: '', al: '' });
  });
});

describe('Teams', () => {
  const download = {
    'Submitted files/Anna Berg/Lab 1/Version 9/Die.java': BAD_ROLL,
    'Submitted files/Anna Berg/Lab 1/Version 10/Die.java': GOOD,
    'Submitted files/Anna Berg/Lab 2/Version 11/Die.java': BAD_ROLL,
    'Submitted files/Bo Ek/Lab 1/Version 1/Die.java': NO_SETTER,
    'Working files/Ines Ros/Lab 1/Die.java': GOOD,
  };

  test('takes the highest version of the assignment, and no drafts', async () => {
    const run = await new Desk().gradeZip(download, { assignment: 'Lab 1', sheet: SHEET });
    expect(run.marks).toEqual({ 'Anna Berg': '4 / 4', 'Bo Ek': '3 / 4' });
    expect(run.cells()).toEqual({ 1: '100%', 2: '75%' });
    expect(run.warnings).toEqual([]);
  });

  const ONLY = { 'Submitted files/Bo Ek/Tärningar/Version 1/Die.java': NO_SETTER };

  test('its only assignment fills a column of another title', async () => {
    const run = await new Desk().gradeZip(ONLY, { assignment: 'Lab 1', sheet: SHEET });
    expect(run.cells()).toEqual({ 2: '75%' });
    expect(run.warnings).toEqual(['The hand-ins of "Tärningar" were marked as "Lab 1".']);
  });

  test.each(['Lab 1', '1', undefined])("another lab's files do not fill the column, given %s", async (assignment) => {
    const files = { 'Submitted files/Bo Ek/Lab 2/Version 1/Die.java': GOOD };
    await expect(new Desk().gradeZip(files, { assignment, sheet: SHEET })).rejects.toThrow(
      'has the hand-ins of "Lab 2", but the marks are for "Lab 1"',
    );
  });

  test('takes work that is in no version, unless the student has versions too', async () => {
    const loose = { 'Submitted files/Ines Ros/Lab 1/src/Die.java': GOOD, 'Submitted files/Bo Ek/Lab 1/Die.java': GOOD };
    const run = await new Desk().gradeZip({ ...download, ...loose }, { assignment: 'Lab 1' });
    expect(run.marks).toEqual({ 'Anna Berg': '4 / 4', 'Bo Ek': '3 / 4', 'Ines Ros': '4 / 4' });
    expect(run.warnings).toEqual([expect.stringContaining('Bo Ek/Lab 1/Die.java belongs to no student')]);
  });

  test.each([
    ['Inskickade filer', 'Arbetsfiler'],
    ['Übermittelte Dateien', 'Arbeitsdateien'],
  ])('%s and %s are no students', async (submitted, working) => {
    const files = Object.entries({ ...download, 'Working files/Bo Ek/Lab 1/Die.java': GOOD }).map(([name, text]) => [
      name.replace('Submitted files', submitted).replace('Working files', working),
      text,
    ]);
    const run = await new Desk().gradeZip(Object.fromEntries(files), { assignment: 'Lab 1' });
    expect([run.marks, run.warnings]).toEqual([{ 'Anna Berg': '4 / 4', 'Bo Ek': '3 / 4' }, []]);
  });

  test('asks which assignment', async () => {
    await expect(new Desk().gradeZip(download)).rejects.toThrow('--assignment "Lab 1"\n  --assignment "Lab 2"');
  });

  test('is known also from inside "Submitted files"', async () => {
    const run = await new Desk().write(download).grade(['Submitted files'], { assignment: 'Lab 1' });
    expect(run.names).toEqual(['Anna Berg', 'Bo Ek']);
  });
});

test('downloads of two platforms are not mixed', async () => {
  const desk = new Desk().write({ 'a/bo_1_1_Die.java': GOOD, 'b/Bo_1_assignsubmission_file/Die.java': GOOD });
  await expect(desk.grade(['a', 'b'])).rejects.toThrow('from both Canvas and Moodle');
});
