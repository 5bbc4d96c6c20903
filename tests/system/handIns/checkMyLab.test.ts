import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pagePath } from '../../../src/contract/assignmentPages';
import { packageFile } from '../../../src/support/packageFiles';
import { filesIn } from '../../rig/uploads';
import { zipOf } from '../../rig/zips';
import { bodyOf } from '../../support/assignments';
import { button, eventually, PHONE, useBrowser } from '../../support/browser';
import { scratchFolder } from '../../support/command';
import { COURSE_KEY, HAND_IN_FLAGS } from '../../support/handIns';

const site = useBrowser([...HAND_IN_FLAGS, '--jobs', '1']);
const RIGHT = packageFile('examples', 'handins', 'alva');
const WRONG = packageFile('examples', 'handins', 'bo');

const ONLY_A_DIE = path.join(RIGHT, 'Die.java');

const chosenOn = (page) => () => page.locator('.drop-zone li').allInnerTexts();
const feedbackOn = (page) => page.frameLocator('iframe').locator('main');
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - 390);
const alertOn = (page) => () => page.getByRole('alert').innerText();
const zipFile = async (folder: string) => ({
  name: 'lab.zip',
  mimeType: 'application/zip',
  buffer: await zipOf(filesIn(folder)),
});

/** Closes the tab, and opens another in the same browser. */
async function reopened(page, address: string) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(new URL(address, site.origin).href);
  return next;
}

/** A real drop, as only that gives a page the entries of a folder. */
async function drop(page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
}

test("on a phone and over plain HTTP, the teacher's link and a zip lead through the queue to the feedback", async () => {
  const page = await site.visit(`/#check&key=${COURSE_KEY}&label=Labb+1`, PHONE);
  await page.getByLabel('Your name').fill('Åsa <b>');
  expect([await page.evaluate(() => isSecureContext), page.url().includes(COURSE_KEY)]).toEqual([false, false]);
  await page.getByLabel('Choose files').setInputFiles(await zipFile(WRONG));
  expect(await overflowOf(page)).toBe(0);

  // However quick the grader is, the page hears the service's first answer until it has shown that.
  const accepted = page.waitForResponse('**/v1/hand-ins').then((answer) => answer.json());
  let isHeld = true;
  await page.route('**/v1/hand-ins/*', async (route) =>
    isHeld ? route.fulfill({ json: await accepted }) : route.continue(),
  );
  await button(page, 'Check it').tap();
  await page.getByText('You are next').waitFor();
  await page.reload();
  await page.getByText('You are next').waitFor();
  isHeld = false;

  await eventually(
    () => feedbackOn(page).innerText(),
    expect.stringMatching(/Åsa <b>.*What to look at.*All requirements/s),
  );
  const hiddenHeight = () =>
    page.locator('iframe').evaluate((frame) => frame.contentDocument.documentElement.scrollHeight - frame.clientHeight);
  await eventually(hiddenHeight, 0);
  expect(await overflowOf(page)).toBe(0);
  const { handIns } = (await site.server.get('/v1/hand-ins?label=Labb+1', { token: site.server.adminToken })).body;
  expect(handIns).toMatchObject([{ student: 'Åsa <b>', verdict: 'fail' }]);

  await page.getByRole('link', { name: 'Check again' }).tap();
  expect([await page.getByLabel('Your name').inputValue(), await page.getByLabel('Course key').inputValue()]).toEqual([
    'Åsa <b>',
    COURSE_KEY,
  ]);
});

test('from the lobby, a dropped or chosen folder sends only its Java, and each slip is explained', async () => {
  const project = path.join(scratchFolder(), 'project');
  cpSync(RIGHT, project, { recursive: true });
  cpSync(RIGHT, path.join(project, '.history'), { recursive: true });
  writeFileSync(path.join(project, 'report.pdf'), '');
  const java = Object.keys(filesIn(RIGHT)).sort();

  const page = await site.visit('/');
  const chosen = chosenOn(page);
  await page.getByRole('link', { name: 'Check my lab' }).click();
  await page.getByLabel('Your name').fill('Bo');
  await page.getByLabel('Course key').fill('wrong');
  await page.getByLabel('Choose a folder').setInputFiles(project);
  await eventually(chosen, java);
  await drop(page, [path.join(project, 'report.pdf')]);
  await eventually(alertOn(page), 'There is no .java file or zip in that.');
  await drop(page, [project]);
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect(await chosen()).toEqual(java);

  site.expectConsoleError(/401/);
  await button(page, 'Check it').click();
  await eventually(alertOn(page), 'That is not the course key. Ask your teacher for it.');
  await page.getByLabel('Course key').fill(` ${COURSE_KEY} `);
  await button(page, 'Check it').click();
  await feedbackOn(page)
    .getByText(/You have met all/)
    .waitFor();
});

test('a second drop adds, each file can be removed, and an old zip loses to the corrected source', async () => {
  const project = path.join(scratchFolder(), 'project');
  cpSync(RIGHT, project, { recursive: true });
  writeFileSync(path.join(project, 'lab.zip'), await zipOf(filesIn(WRONG)));
  const java = Object.keys(filesIn(RIGHT)).sort();

  const page = await site.visit(`/#check&key=${COURSE_KEY}`);
  await page.getByLabel('Your name').fill('Cia');
  await drop(page, [project]);
  await eventually(chosenOn(page), java);
  await button(page, `Remove ${java[0]}`).click();
  await eventually(chosenOn(page), java.slice(1));
  await drop(page, [path.join(project, java[0])]);
  await eventually(chosenOn(page), java);
  // Dropped by itself it is sent, and the service prefers the files beside it.
  await drop(page, [path.join(project, 'lab.zip')]);
  await eventually(chosenOn(page), [...java, 'lab.zip'].sort());
  await button(page, 'Check it').click();
  await eventually(
    () => feedbackOn(page).innerText(),
    expect.stringMatching(/You have met all.*lab\.zip\/.*not read/s),
  );
});

test('the label survives the lobby, a failed request for the feedback can be repeated, and the check is found again', async () => {
  const page = await site.visit(`/#check&key=${COURSE_KEY}&label=lobby`);
  await page.getByLabel('Your name').fill('Dan');
  await page.locator('.brand').click();
  await page.getByRole('link', { name: 'Check my lab' }).click();
  await page.getByLabel('Choose files').setInputFiles(ONLY_A_DIE);

  site.expectConsoleError(/net::ERR_/);
  await page.route('**/feedback*', (route) => route.abort());
  await button(page, 'Check it').click();
  await eventually(alertOn(page), 'Your feedback could not be fetched. The referee did not answer. Try again.');
  expect(await page.locator('iframe').count()).toBe(0);
  await page.unroute('**/feedback*');
  await button(page, 'Try again').click();
  await feedbackOn(page).getByText('Dan').waitFor();
  const { handIns } = (await site.server.get('/v1/hand-ins?label=lobby', { token: site.server.adminToken })).body;
  expect(handIns).toMatchObject([{ student: 'Dan' }]);

  const later = await reopened(page, '/');
  await later.getByRole('link', { name: 'Check my lab' }).click();
  await later.locator('.earlier a').click();
  await feedbackOn(later).getByText('Dan').waitFor();
});

describe("an assignment's page", () => {
  const SWEDISH = 'lab: dice\nlanguage: sv\nmarks: { U: 0, G: all }';

  async function newLink(rubric: string, link: { role: string; name: string; studentId?: string }) {
    const { server } = site;
    const admin = { token: server.adminToken };
    const { id, path: own } = await server.create('assignments', { title: 'Labb 1', lab: 'dice', rubric }, admin);
    if (link.studentId) await server.put(`${own}/students/${link.studentId}`, { name: link.name }, admin);
    const { token } = bodyOf(await server.post(`${own}/links`, link, admin), 201);
    const read = async (route: string) => bodyOf(await server.get(`${own}/${route}`, admin), 200);
    return { url: pagePath('student', id, token), read };
  }

  test("has the rubric's language and marks, switches language with the feedback, and lists only one's own checks", async () => {
    const { url } = await newLink(SWEDISH, { role: 'student', name: 'Class' });
    const page = await site.visit(url, PHONE);
    await page.getByLabel('Ditt namn').fill('Eva');
    expect([page.url().includes('token'), await page.getByLabel('Kursnyckel').count()]).toEqual([false, 0]);
    await page.getByLabel('Välj filer').setInputFiles(ONLY_A_DIE);
    await button(page, 'Testa').tap();
    await feedbackOn(page).getByText('Alla krav').waitFor();
    await page.getByLabel('Språk').selectOption('Polski');
    await feedbackOn(page).getByText('Wszystkie wymagania').waitFor();
    expect(await overflowOf(page)).toBe(0);

    const later = await reopened(page, url);
    await later.getByRole('heading', { name: 'Twoje wcześniejsze sprawdzenia' }).waitFor();
    expect(await later.locator('.earlier li > span').allInnerTexts()).toEqual(['U']);
    await button(later, 'Zapomnij mnie na tym komputerze').tap();
    await eventually(() => later.locator('.earlier').count(), 0);
    expect(await later.getByLabel('Imię i nazwisko').inputValue()).toBe('');
  });

  test("with a student's own link hands in what was checked, and shows both on another computer", async () => {
    const { url, read } = await newLink('lab: dice', { role: 'student', name: 'Fia', studentId: '7' });
    const page = await site.visit(url);
    await page.getByLabel('Choose files').setInputFiles(ONLY_A_DIE);
    await button(page, 'Check it').click();
    await page.getByText('This is only a check.').waitFor();
    await button(page, 'Hand in these files').click();
    await page.getByText('Your files are handed in, as attempt 1.').waitFor();
    expect((await read('students/7')).attempts).toMatchObject([{ number: 1 }]);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(url.split('token=')[1]);

    const elsewhere = await site.visit(url);
    await eventually(() => elsewhere.locator('.earlier li').count(), 2);
  });
});

test('Swagger UI asks for a file, can upload it, and calls the feedback a page to open', async () => {
  site.expectConsoleError(/422/);
  const page = await site.visit('/docs/');
  await page.locator('.auth-wrapper .authorize').click();
  await page.locator('.auth-container input').fill(COURSE_KEY);
  await page.locator('.auth-container .authorize').click();
  await page.locator('.auth-container .btn-done').click();
  const operation = page.locator('[id$="-newHandIn"]');
  await operation.locator('.opblock-summary-control').click();
  await button(operation, 'Try it out').click();
  await button(operation, 'Execute').click();
  const refusal = await operation.locator('.live-responses-table .highlight-code code').innerText();
  expect(refusal).toContain('Choose a .java file or a zip');
  expect(refusal).not.toContain('curl');
  await operation
    .locator('[type=file]')
    .last()
    .setInputFiles(await zipFile(RIGHT));
  const [answer] = await Promise.all([page.waitForResponse(/v1\/hand-ins/), button(operation, 'Execute').click()]);
  expect([answer.status(), (await answer.json()).status]).toEqual([202, 'queued']);
  expect(await page.locator('[id$="-getHandInFeedback"]').innerText()).toMatch(/Open .* page/);
});
