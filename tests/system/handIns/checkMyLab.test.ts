import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../../src/support/packageFiles';
import { filesIn } from '../../rig/uploads';
import { zipOf } from '../../rig/zips';
import { button, eventually, PHONE, useBrowser } from '../../support/browser';
import { scratchFolder } from '../../support/command';
import { COURSE_KEY, HAND_IN_FLAGS, handIn } from '../../support/handIns';

const site = useBrowser([...HAND_IN_FLAGS, '--jobs', '1']);
const RIGHT = packageFile('examples', 'handins', 'alva');
const WRONG = packageFile('examples', 'handins', 'bo');

const feedbackOn = (page) => page.frameLocator('iframe').locator('main');
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - 390);
const alertOn = (page) => () => page.getByRole('alert').innerText();
const zipFile = async (folder: string) => ({
  name: 'lab.zip',
  mimeType: 'application/zip',
  buffer: await zipOf(filesIn(folder)),
});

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

  // Classmates who are just ahead, however long the page took to send.
  await page.route('**/v1/hand-ins', async (route) => {
    await Promise.all(
      ['a', 'b', 'c', 'd'].map((student) =>
        handIn(site.server, { ...filesIn(RIGHT), [`${student}.java`]: '' }, { student }),
      ),
    );
    await route.continue();
  });
  await button(page, 'Check it').tap();
  await page.getByText(/You are (number \d in the queue|next)/).waitFor();
  await page.reload();

  await feedbackOn(page).waitFor();
  expect(await feedbackOn(page).innerText()).toMatch(/Åsa <b>.*What to look at.*All requirements/s);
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
  const chosen = () => page.locator('.drop-zone li').allInnerTexts();
  await page.getByRole('link', { name: 'Check my lab' }).click();
  await page.getByLabel('Your name').fill('Bo');
  await page.getByLabel('Course key').fill('wrong');
  await page.getByLabel('Choose a folder').setInputFiles(project);
  await eventually(chosen, java);
  await drop(page, [path.join(project, 'report.pdf')]);
  await eventually(alertOn(page), 'There is no .java file or zip in that.');
  await drop(page, [project]);
  await eventually(chosen, java);

  site.expectConsoleError(/401/);
  await button(page, 'Check it').click();
  await eventually(alertOn(page), 'That is not the course key. Ask your teacher for it.');
  await page.getByLabel('Course key').fill(` ${COURSE_KEY} `);
  await button(page, 'Check it').click();
  await feedbackOn(page)
    .getByText(/You have met all/)
    .waitFor();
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
