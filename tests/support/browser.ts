import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { spawnServer } from './serverProcess';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Chromium maps this name to loopback but, as in a classroom, gives its pages no secure context. */
const CLASSROOM_HOST = 'classroom.test';
const PATIENCE_MS = 30_000;

function chromiumPath() {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('These tests need Chromium: put it on PATH, or its full path in CHROMIUM.');
  return found;
}

/** A server and a Chromium for one file's tests. A console error or a request to another origin fails the test. */
export function useBrowser() {
  let browser: Browser;
  let faults: string[] = [];
  let expectedErrors: RegExp[] = [];

  const site = {
    server: undefined as unknown as Awaited<ReturnType<typeof spawnServer>>,
    origin: '',
    /** Opens the address as a new visitor, who shares no storage with the others. */
    async visit(address = '/', device: BrowserContextOptions = PROJECTOR) {
      const context = await browser.newContext(device);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('console', (message) => void (message.type() === 'error' && faults.push(message.text())));
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(`${site.origin}/`) && !url.startsWith('data:')) faults.push(`Outside request: ${url}`);
      });
      const page = await context.newPage();
      await page.goto(new URL(address, site.origin).href);
      return page;
    },
    /** For a test that causes a failing request on purpose. */
    expectConsoleError(pattern: RegExp) {
      expectedErrors.push(pattern);
    },
  };

  beforeAll(async () => {
    const args = [`--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`, '--no-proxy-server', '--disable-quic'];
    browser = await chromium.launch({ executablePath: chromiumPath(), args });
    site.server = await spawnServer();
    site.origin = site.server.url.replace('127.0.0.1', CLASSROOM_HOST);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const unexpected = faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault)));
    [faults, expectedErrors] = [[], []];
    expect(unexpected).toEqual([]);
  });
  afterAll(() => browser?.close());
  return site;
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Reads until the value is the expected one, as a page catches up with the server in its own time. */
export async function eventually(read: () => Promise<unknown>, expected: unknown) {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      return expect(actual).toEqual(expected);
    } catch (mismatch) {
      if (Date.now() > giveUpAt) throw mismatch;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** The parts of a game's page that tests look at. */
export function tableOn(page: Page) {
  return {
    headline: () => page.locator('.headline h2').innerText(),
    scores: async () => (await page.locator('.player .score').allInnerTexts()).map(Number),
    /** The board as it is drawn, in the shape of a view's `board.fields`, but for the fields that are empty. */
    async stacks() {
      const turtles = await page
        .locator('[data-turtle]')
        .evaluateAll((all) => all.map((turtle) => ({ ...turtle.dataset })));
      const fields: string[][] = [];
      for (const { field, turtle } of turtles) (fields[Number(field)] ??= []).push(turtle!);
      return Object.entries(fields);
    },
    cards: page.getByRole('button', { name: /^Play \w+ [+−]\d$/ }),
    /** Whatever the viewer can press now to advance the game. */
    choices: page.getByRole('group', { name: 'Actions' }).locator('a, [aria-disabled=false]'),
    gameId: () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('id'),
  };
}

/** A view's board, as `stacks` reads it from the page. */
export const stacksOf = (view: any) =>
  Object.entries<string[]>(view.board.fields).filter(([, stack]) => stack.length > 0);

/** Fills in the lobby's form, whose fields are named by their labels, and starts the game. */
export async function startGame(page: Page, title: string, fields: Record<string, string | true> = {}) {
  await page.getByRole('radio', { name: new RegExp(`^${title}`) }).check();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole('form', { name: 'New game' }).getByLabel(label);
    if (value === true) await field.check();
    else if (await field.evaluate((element) => element.tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
  await button(page, `Start ${title}`).click();
  await page.locator('.headline').waitFor();
  return tableOn(page);
}

/** Plays the card that goes furthest forward, and waits until the page has taken it. */
export async function playBestCard(page: Page) {
  const { cards, choices } = tableOn(page);
  await choices.first().waitFor();
  const moves = await cards.locator('strong').allInnerTexts();
  const best = ['+2', '+1', '−1', '−2'].map((move) => moves.indexOf(move)).find((position) => position >= 0);
  return answerTo(page, () => cards.nth(best!).click());
}

/** The view that answers the action which `press` sends, once the page shows that action's first event. */
export async function answerTo(page: Page, press: () => Promise<unknown>) {
  const [response] = await Promise.all([
    page.waitForResponse((answer) => answer.request().method() === 'POST' && !answer.url().endsWith('/rounds')),
    press(),
  ]);
  const view = await response.json();
  expect([response.status(), view.detail]).toEqual([200, undefined]);
  await page.locator(`.log [data-seq="${view.events[0].seq}"]`).waitFor({ state: 'attached' });
  return view;
}
