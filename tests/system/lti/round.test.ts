import { chromium, type Browser, type Frame, type Page } from 'playwright-core';
import { browserPath, button, eventually } from '../../support/browser';
import { newPlatform } from '../../support/lti';
import { ANNA, TEACHER, type User } from '../../support/ltiPlatform';
import { spawnServer } from '../../support/serverProcess';
import { fileOf, handInsOf } from '../markingPage/markingPage';

let browser: Browser;
beforeAll(async () => {
  const executablePath = browserPath('CHROMIUM', 'chromium-headless-shell', 'chromium', 'chromium-browser');
  browser = await chromium.launch({
    executablePath,
    args: ['--no-proxy-server'],
  });
});
afterAll(() => browser?.close());

/** As a browser does in another site's frame, when it blocks third parties' cookies. */
function denyStorageInFrames() {
  const get = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  if (window !== top)
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
}

test("a lab goes from a student in the platform's frame, by way of the teacher, to the gradebook", async () => {
  const server = await spawnServer(undefined, {}, ['--hand-ins', '--jobs', '1']);
  // Another site than the platform's 127.0.0.1.
  const { platform, sentScores } = await newPlatform({ ...server, url: server.url.replace('127.0.0.1', 'localhost') });
  const faults: string[] = [];
  async function visit(user: User, isFramed: boolean): Promise<Page | Frame> {
    const page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(String(error))).setDefaultTimeout(60_000);
    await page.addInitScript(denyStorageInFrames);
    await page.goto(platform.pageFor(user, isFramed));
    return isFramed ? page.mainFrame().childFrames()[0]! : page;
  }

  await (await visit(ANNA, true)).getByText('A teacher must open the link first').waitFor();
  const teacher = await visit(TEACHER, true);
  await teacher.locator('tbody').getByText('Cia Żak').waitFor();

  const anna = await visit(ANNA, true);
  await anna.getByText('This page is for Anna Berg').waitFor();
  const files = Object.entries(handInsOf(101)).map(([name, text]) => fileOf(name.split('_').at(-1)!, text));
  await anna.locator('input[type=file]').first().setInputFiles(files);
  await anna.getByRole('button', { name: 'Check it' }).click();
  await anna.frameLocator('iframe').getByText('Anna Berg').first().waitFor();
  await anna.getByRole('button', { name: 'Hand in these files' }).click();
  await anna.getByText('as attempt 1').waitFor();
  await (await visit(ANNA, false)).getByText('Attempt 1').waitFor();

  await teacher.getByText('Gradebook: 1 not released').waitFor();
  platform.grades.set(`l1 ${ANNA.id}`, { grade: 7, time: 0 });
  await teacher.getByRole('button', { name: 'Gradebook' }).click();
  const panel = teacher.getByRole('dialog');
  await button(panel, 'Release 1 mark').click();
  await panel.getByRole('region', { name: 'Refused' }).getByText('The gradebook has 7%').waitFor();
  // The refusal can be drawn before the release is answered, and the panel takes one action at a time.
  await panel.getByRole('button', { name: 'Release 1 mark', disabled: false }).waitFor();
  await button(panel, 'Send anyway: Anna Berg').click();
  await button(panel, 'Yes, send anyway').click();
  await eventually(() => panel.getByRole('region', { name: 'Arrived' }).locator('bdi').allInnerTexts(), ['Anna Berg']);
  expect([sentScores(), platform.grades.get(`l1 ${ANNA.id}`)?.grade, faults]).toEqual([[expect.any(String)], 100, []]);
});
