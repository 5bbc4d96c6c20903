import { Desk, PASS_FAIL, RUBRIC } from './desk';
import { BAD_ROLL, EXTRA, GOOD, UNCOMPILED } from './standInGrader';

const download = (joint = '/') => ({
  [`Åsa Öberg_71_assignsubmission_file${joint}Die.java`]: GOOD,
  [`Åsa Öberg_71_assignsubmission_onlinetext${joint}onlinetext.html`]: 'Hej',
  [`Åsa Öberg_72_assignsubmission_file${joint}my_Die.java`]: BAD_ROLL,
  [`Bo Ek_73_assignsubmission_file${joint}Die.java`]: UNCOMPILED,
});

const ENGLISH = {
  header: 'Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Online text',
  participant: 'Participant ',
  late: 'Submitted for grading - 2 days 3 hours late',
  maximum: '10.00',
};
const SWEDISH = {
  header: 'Identifierare,Fullständigt namn,E-postadress,Status,Betyg,Maxbetyg,Senast modifierat (betyg),Kommentar',
  participant: 'Deltagare',
  late: 'Inlämnad för betygsättning - 2 dagar 3 timmar sent',
  maximum: '"10,00"',
};
const POLISH = {
  header:
    'identyfikator,Imię i nazwisko,E-mail,Status,Ocena,Maksymalna ocena,Ostatnia aktualizacja (ocena),Tekst online',
  participant: 'Uczestnik',
  late: 'Przesłane do oceny - 2 dni po terminie',
  maximum: '"10,00"',
};

const sheet = ({ header, participant, late, maximum }: typeof ENGLISH, cells: string[] = []) =>
  `\uFEFF${header}\n${[
    '71,Åsa Öberg,a@example.com,-',
    `72,Åsa Öberg,b@example.com,${late}`,
    '73,Bo Ek,c@example.com,-',
    '74,Ines Ros,d@example.com,-',
  ]
    .map((row, index) => `${participant}${row},${cells[index] ?? ''},${maximum},-,\n`)
    .join('')}`;

test.each([
  ['with folders', '/'],
  ['with the folders of Moodle 3', '_/'],
  ['without folders', '_'],
])('a download %s has one student an id, and feedback under the same names', async (_, joint) => {
  const run = await new Desk().gradeZip(download(joint));
  expect(run.files).toEqual({ 71: ['Die.java'], 72: ['my_Die.java'], 73: ['Die.java'] });
  expect(await run.feedback()).toEqual({
    [`Åsa Öberg_71_assignsubmission_file${joint}feedback.html`]: '71',
    [`Åsa Öberg_72_assignsubmission_file${joint}feedback.html`]: '72',
    [`Bo Ek_73_assignsubmission_file${joint}feedback.html`]: '73',
  });
});

test.each([
  ['English', ENGLISH, '2.5'],
  ['Swedish', SWEDISH, '"2,5"'],
  ['Polish', POLISH, '"2,5"'],
])('a worksheet in %s comes back with only the grades added', async (_, language, quarter) => {
  const run = await new Desk().gradeZip(download(), { sheet: sheet(language) });
  expect(run.gradebook).toBe(sheet(language, ['10', quarter]));
  expect(run.students).toMatchObject({ 71: { late: false }, 72: { late: true } });
  expect(run.marked.nonSubmitters).toEqual(['Ines Ros']);
});

test('a download that macOS unpacked, with its accents apart, finds its rows', async () => {
  const files = Object.entries(download()).map(([name, text]) => [name.normalize('NFD'), text]);
  const run = await new Desk().write(Object.fromEntries(files), 'in').grade(['in'], { sheet: sheet(ENGLISH) });
  expect(run.column('Grade')).toEqual(['10', '2.5', '', '']);
});

test('in another language, --assignment names the column', async () => {
  const german = sheet({
    ...ENGLISH,
    header: 'ID,Name,E-Mail,Status,Bewertung,Bestwertung,Zuletzt,Kommentar',
    participant: 'Teilnehmer/in',
  });
  await expect(new Desk().gradeZip(download(), { sheet: german })).rejects.toThrow(
    "name the grade's column with --assignment",
  );
  const run = await new Desk().gradeZip(download(), { sheet: german, assignment: 'Bewertung' });
  expect(run.column('Bewertung')).toEqual(['10', '2.5', '', '']);
});

describe('a scale', () => {
  const scaled = { ...SWEDISH, header: SWEDISH.header.replace('Maxbetyg', 'Skala'), maximum: '"Underkänd\nGodkänd"' };

  test.each(['\n', '   '])('gets its own labels, parted by %j, however the rubric spells them', async (gap) => {
    const run = await new Desk().gradeZip(download(), {
      sheet: sheet(scaled).replaceAll('d\nG', `d${gap}G`),
      rubric: PASS_FAIL.replace('Godkänd', 'godkand'),
    });
    expect(run.column('Betyg')).toEqual(['Godkänd', 'Underkänd', '', '']);
  });

  test.each([RUBRIC, PASS_FAIL.replace('Godkänd', 'G')])('takes neither points nor other words', async (rubric) => {
    await expect(new Desk().gradeZip(download(), { sheet: sheet(scaled), rubric })).rejects.toThrow(
      'on the scale Underkänd, Godkänd',
    );
  });
});

test('pass/fail in a column of points is all or none', async () => {
  const run = await new Desk().gradeZip(download(), { sheet: sheet(ENGLISH), rubric: PASS_FAIL });
  expect(run.column('Grade')).toEqual(['10', '0', '', '']);
});

test('a grade stops at the maximum, above which Moodle would skip it', async () => {
  const files = { 'Bo Ek_73_assignsubmission_file/Die.java': `${GOOD}pass ${EXTRA}\n` };
  const run = await new Desk().gradeZip(files, { sheet: sheet(ENGLISH), rubric: `${RUBRIC}aboveMaximum: yes` });
  expect([run.marks[73], run.column('Grade')[2]]).toEqual(['5 / 4', '10']);
});

test("a group's mark goes to each member, and not to the student whose id the group's happens to be", async () => {
  const run = await new Desk().gradeZip(
    { 'Grupp 1_73_assignsubmission_file/Die.java': GOOD, 'Default group_assignsubmission_file/Die.java': BAD_ROLL },
    {
      sheet: `Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 71,Åsa Öberg,-,Grupp 1,,4
Participant 72,Ines Ros,-,Grupp 1,,4
Participant 73,Bo Ek,-,Grupp 10,,4
Participant 74,Hugo Sand,-,Default group,,4`,
    },
  );
  expect(run.column('Grade')).toEqual(['4', '4', '', '1']);
  expect(run.students[73]!.group).toBe('Grupp 1');
  expect(run.marked.nonSubmitters).toEqual(['Bo Ek']);
});

test.each([
  ['Grupp 11', ['', '4', '', '']],
  ['Grupp Å', ['', '', '', '4']],
  ['Grupp 1 1', ['', '', '', '']],
])('the mark of %s goes to no group of a like name', async (group, grades) => {
  const rows = ['Grupp 1.1', 'Grupp 11', 'Grupp A', 'Grupp Å'].map((name, id) => `Participant ${id},Bo,${name},,4`);
  const run = await new Desk().gradeZip(
    { [`${group}_9_assignsubmission_file/Die.java`]: GOOD },
    { sheet: ['Identifier,Full name,Group,Grade,Maximum Grade', ...rows].join('\n') },
  );
  expect(run.column('Grade')).toEqual(grades);
});

test('blind marking goes by the ids', async () => {
  const run = await new Desk().gradeZip(
    { 'Deltagare_71_assignsubmission_file/Die.java': GOOD, 'Deltagare_72_assignsubmission_file/Die.java': BAD_ROLL },
    { sheet: 'Identifierare;Status;Betyg;Maxbetyg\nDeltagare72;-;;4\nDeltagare71;-;;4\n' },
  );
  expect(run.column('Betyg', ';')).toEqual(['1', '4']);
});

test("the course's gradebook is not the worksheet", async () => {
  const courseExport = 'First name,Last name,Grade\nBo,Ek,-\n';
  await expect(new Desk().gradeZip(download(), { sheet: courseExport })).rejects.toThrow(
    "the assignment's grading worksheet",
  );
});

test('columns may be in another order', async () => {
  const moved = 'Full name,Grade,Status,Maximum Grade,Identifier\nÅsa Öberg,,2 days late,4,Participant 72\n';
  const run = await new Desk().gradeZip(download(), { sheet: moved });
  expect([run.column('Grade'), run.students[72]!.late]).toEqual([['1'], true]);
});
