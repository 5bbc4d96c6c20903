import { parse } from 'csv-parse/sync';
import { pagePath } from '../../../src/contract/assignmentPages';
import { textsInZip } from '../../rig/zips';
import { button, eventually, PHONE, useBrowser } from '../../support/browser';
import { downloadOf, fileOf, handInsOf, markingOn, SHEET } from './markingPage';

const site = useBrowser(['--jobs', '2']);

/** Elif lacks a semicolon, Bo's die rolls 0, Hugo sent a link, and Cecylia and David have no score setter. */
const [CECYLIAS] = Object.values(handInsOf(103));
const FIRST = { ...handInsOf(102, 103, 105, 108), 'ekdavid_104_9041_DiceGame.java': CECYLIAS };
const [ELIFS_DIE, BOS_DIE] = ['demirelif_105_9051_Die.java', 'lindbo_102_9021_Die.java'];
const SECOND = {
  ...FIRST,
  [ELIFS_DIE]: FIRST[ELIFS_DIE].replace('nextInt(sides)', 'nextInt(sides);'),
  [BOS_DIE]: `// Still from 0.\n${FIRST[BOS_DIE]}`,
};
const NO_SETTER = 'We did not ask for a <b>setter</b>.';

const cellsIn = (csv: Buffer) =>
  Object.fromEntries(parse(csv, { bom: true }).flatMap((row) => (/^\d+$/.test(row[1]) ? [[row[1], row.at(-1)]] : [])));

test('a class that is being graded shows how far that is', async () => {
  const { server } = site;
  const admin = { token: server.adminToken };
  const { id, path } = await server.create('assignments', { title: 'Slow', lab: 'dice' }, admin);
  // Real grading can be over between two of the page's reads.
  const json = { ...(await server.get(path, admin)).body, status: 'grading', progress: 0.4 };
  const page = await site.visit('about:blank');
  await page.route(`**${path}`, (route) => route.fulfill({ json }));
  await page.goto(site.origin + pagePath('teacher', id, server.adminToken));
  expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('40');
});

test('a teacher and an assistant take a class through two rounds', async () => {
  const teacher = markingOn(await site.visit('/'));
  const { page } = teacher;
  const expectMarks = (marker, marks) => eventually(marker.marks, expect.objectContaining(marks));
  // A decision can be on show before its own answer has come, which moves the focus.
  const saved = (what: string) => eventually(teacher.notice, expect.stringContaining(what));

  // From the lobby to a graded class. The title fits no column, so the page asks which.
  await page.getByRole('link', { name: 'Mark a class' }).click();
  await page.getByLabel('Admin token').fill(site.server.adminToken);
  await button(page, 'Open').click();
  await page.getByLabel('Title').fill('Dice');
  await button(page, 'Create').click();
  site.expectConsoleError(/status of 422/);
  await page.getByLabel('Choose files').setInputFiles([await downloadOf(FIRST), fileOf('grades.csv', SHEET)]);
  await button(page, /^Labb 1/).click();
  await teacher.dialog.waitFor({ state: 'detached' });
  await expectMarks(teacher, { 'Demir, Elif': 'No mark yet', 'Lind, Bo': '9 / 11', 'Rosén, Ines': 'Missing' });
  await expectMarks(teacher, { 'Nowak, Cecylia': '10 / 11', 'Ek, David': '10 / 11' });
  await page.getByRole('progressbar').waitFor({ state: 'detached' });

  // By keyboard alone: a comment on the line that does not compile, and a mark.
  await teacher.press('n');
  await teacher.reach('Demir, Elif');
  await eventually(() => page.locator('.source .line.marked').innerText(), expect.stringContaining('nextInt(sides)'));
  await teacher.press('s', 'Enter');
  await page.locator('textarea:focus').fill('A semicolon is missing.');
  await teacher.press('Control+Enter');
  await saved('Demir, Elif: you commented');
  await page.locator('.source .teacher').getByText('A semicolon is missing.').waitFor();
  await teacher.press('m', '7', 'Enter');
  await saved('you set the mark to 7');
  await eventually(teacher.mark, '7 / 11');

  await teacher.press('n');
  await teacher.reach('Sand, Hugo');
  await button(page, 'Attach work').click();
  const mailed = Object.entries(handInsOf(101)).map(([name, text]) => fileOf(name.replace(/.*_/, ''), text));
  await page.getByLabel('Choose files').setInputFiles(mailed);
  await teacher.dialog.waitFor({ state: 'detached' });
  await eventually(teacher.mark, '11 / 11');

  // One decision for all with the same cause, undone, and made again by the assistant with the same words.
  await teacher.open('Nowak, Cecylia');
  await teacher.press('a', 'c');
  await page.locator('textarea:focus').fill(NO_SETTER);
  await teacher.press('Escape', 'p');
  await expectMarks(teacher, { 'Nowak, Cecylia': '11 / 11', 'Ek, David': '11 / 11' });
  await eventually(teacher.notice, 'Nowak, Cecylia and 1 other: you set Player: score to pass.');
  await teacher.press('u');
  await saved('Undone for 2 students.');
  await expectMarks(teacher, { 'Nowak, Cecylia': '10 / 11', 'Ek, David': '10 / 11' });
  await page.getByRole('region', { name: 'History' }).getByText('undone by').waitFor();
  await teacher.press('c');
  await page.locator('textarea:focus').fill(NO_SETTER);
  await teacher.press('Escape', 'p');
  await saved('Nowak, Cecylia: you set');
  await expectMarks(teacher, { 'Nowak, Cecylia': '11 / 11', 'Ek, David': '10 / 11' });

  await button(page, 'Links').click();
  await page.getByLabel('Name', { exact: true }).fill('Maja');
  await button(page, 'Make a link').click();
  const maja = markingOn(await site.visit(await page.getByLabel('Link for Maja').inputValue(), PHONE));
  await teacher.press('Escape');
  await maja.open('Ek, David');
  expect([maja.page.url().includes('token'), await maja.page.locator('.toolbar .button').allTextContents()]).toEqual([
    false,
    ['Hand back', 'Keys'],
  ]);
  const davids = maja.page.getByRole('form', { name: 'Decide Player: score' });
  await button(davids, 'Comment').tap();
  await button(davids, `Reuse ${NO_SETTER}`).tap();
  await button(davids, 'Pass').tap();
  await expectMarks(teacher, { 'Ek, David': '11 / 11' });
  expect(await maja.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  // Both have Bo open. The second to decide is stopped, and told what the first did.
  await Promise.all([teacher.open('Lind, Bo'), maja.open('Lind, Bo')]);
  await maja.setMark(8);
  await eventually(teacher.mark, '8 / 11');
  site.expectConsoleError(/status of 409/);
  await teacher.setMark(5);
  await eventually(teacher.refusal, [
    expect.stringMatching(/^Not saved for Lind, Bo\. Maja has just set the mark to 8\./),
  ]);
  await eventually(maja.mark, '8 / 11');
  await teacher.setMark(10);
  await eventually(maja.mark, '10 / 11');
  await eventually(teacher.refusal, []);
  await maja.page.getByRole('alert').getByText('admin has just set the mark to 10.').waitFor();
  await maja.page.goBack();
  await maja.student.waitFor({ state: 'detached' });

  // Two who handed in nothing.
  await maja.open('Rosén, Ines');
  await button(maja.page, 'Pair with…').tap();
  await button(maja.dialog, /^Nowak, Cecylia/).tap();
  await eventually(maja.mark, '11 / 11');
  await maja.open('Holm, Greta');
  await button(maja.markForm, '11').tap();
  await expectMarks(teacher, { 'Rosén, Ines': '11 / 11', 'Holm, Greta': '11 / 11' });

  await teacher.leave();
  await button(page, 'Get the files').click();
  const full = '100%';
  expect(cellsIn(await teacher.download('gradebook.csv'))).toEqual({
    102: expect.stringMatching(/^90\.9/),
    105: expect.stringMatching(/^63\.6/),
    ...{ 103: full, 104: full, 107: full, 108: full, 110: full },
  });
  const feedback = Object.entries(await textsInZip(await teacher.download('feedback.zip')));
  expect(feedback.find(([name]) => name.includes('_105_'))?.[1]).toContain('A semicolon is missing.');
  await teacher.press('Escape');

  // The second round holds both earlier marks, until one is dropped and the other kept.
  await button(page, 'Add files').click();
  await page.getByLabel('Choose files').setInputFiles(await downloadOf(SECOND));
  await eventually(teacher.notice, 'Round 2: 5 hand-ins, 2 new.');
  await expectMarks(teacher, { 'Demir, Elif': 'No mark yet', 'Lind, Bo': 'No mark yet', 'Sand, Hugo': '11 / 11' });
  await teacher.press('n');
  await teacher.reach('Demir, Elif');
  await eventually(() => page.locator('.source ins').allInnerTexts(), [expect.stringContaining('nextInt(sides);')]);
  await teacher.press('d');
  await eventually(teacher.mark, '11 / 11');
  await teacher.press('n');
  await teacher.reach('Lind, Bo');
  await teacher.press('y');
  await eventually(teacher.mark, '10 / 11');
  await teacher.press('n');
  await button(page, 'Get the files').click();
  await page.getByLabel('Whose').selectOption('1');
  expect(Object.keys(cellsIn(await teacher.download('gradebook.csv')))).toEqual(['102', '105']);
  await teacher.press('Escape');

  await button(page, 'Rubric').click();
  await page.getByLabel('The rubric’s text').fill("requirements:\n  'Die: roll': { points: 2 }\n");
  await button(page, 'Save the rubric').click();
  await button(
    page.getByRole('region', { name: 'Marks that moved' }),
    /^Demir, Elif new rubric 11 \/ 11 → 12 \/ 12/,
  ).waitFor();

  site.expectConsoleError(/status of 401/);
  await button(page, 'Links').click();
  await button(page, 'Revoke: Maja').click();
  await button(page, 'Yes, revoke').click();
  await page.getByRole('list', { name: 'Links' }).getByText('Maja').waitFor({ state: 'detached' });
  await maja.page.reload();
  await maja.page.getByRole('alert').getByText('may have been revoked').waitFor();
}, 300_000);
