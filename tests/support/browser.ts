import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { freePort } from '../rig/freePort';
import { spawnServer } from './serverProcess';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const PHONE = phone(390, 844);

/** Chromium maps this name to loopback but, as in a classroom, gives its pages no secure context. */
export const CLASSROOM_HOST = 'classroom.test';
/** Only a broken test waits this long, but a page may be waiting for Java on a busy machine. */
export const PATIENCE_MS = 90_000;

/** The program that `variable` names, or else the first of `names` on PATH. */
export function browserPath(variable: string, ...names: string[]) {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)));
  const found = process.env[variable] ?? onPath.find((file) => existsSync(file));
  if (!found)
    throw new Error(`These tests need ${names.join(' or ')}: put it on PATH, or its full path in ${variable}.`);
  return found;
}

/** A server and a Chromium for one file's tests. A console error or a request to another origin fails the test. */
export function useBrowser(serveFlags?: string[]) {
  let browser: Browser;
  let faults: string[] = [];
  let expectedErrors: RegExp[] = [];

  const site = {
    server: undefined as unknown as Awaited<ReturnType<typeof spawnServer>>,
    origin: '',
    /** Opens the address as a new visitor, who shares no storage with the others. */
    async visit(address = '/', device: BrowserContextOptions = PROJECTOR) {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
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
    /** Kills the server, and starts it again on the same database and port. */
    async restart(whileAway: () => Promise<unknown>) {
      site.expectConsoleError(/net::ERR_/);
      const { databaseUrl, url } = site.server;
      await site.server.stop('SIGKILL');
      try {
        await whileAway();
      } finally {
        site.server = await spawnServer(databaseUrl, { PORT: new URL(url).port }, serveFlags);
      }
    },
    /** For a test that causes a failing request on purpose. */
    expectConsoleError(pattern: RegExp) {
      expectedErrors.push(pattern);
    },
  };

  beforeAll(async () => {
    const args = [`--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`, '--no-proxy-server', '--disable-quic'];
    // The shell has no windows to draw, and so opens a page with less than half the work.
    const executablePath = browserPath('CHROMIUM', 'chromium-headless-shell', 'chromium', 'chromium-browser');
    browser = await chromium.launch({ executablePath, args });
    site.server = await spawnServer(undefined, { PORT: `${await freePort()}` }, serveFlags);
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

/** The address of a game that was made through the API, for a role or for the seat of that number. */
export function addressOf({ game, id, tokens }: any, as: 'everyone' | 'spectator' | 'host' | number = 'everyone') {
  const role = typeof as === 'number' ? `seat=${as}&token=${tokens.seats[as]}` : `as=${as}`;
  return `/#game=${game}&id=${id}&${role}${as === 'host' ? `&token=${tokens.host}` : ''}`;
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

/** From here on, the page's time passes only by `page.clock`. Call it before the page has timers that matter. */
export async function stopClock(page: Page) {
  await page.clock.install({ time: 0 });
  // The clock runs until it is paused, and cannot be paused in the past.
  await page.clock.pauseAt(3_600_000);
}

/** The parts of a game's page that tests look at. */
export function tableOn(page: Page) {
  return {
    headline: () => page.locator('.headline h2').innerText(),
    badge: () => page.locator('.connection').innerText(),
    alerts: () => page.getByRole('alert').allInnerTexts(),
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
    choices: page.getByRole('group', { name: 'Actions' }).locator('[aria-disabled=false]'),
    gameId: () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('id'),
  };
}

/** A view's board, as `stacks` reads it from the page. */
export const stacksOf = (view: any) =>
  Object.entries<string[]>(view.board.fields).filter(([, stack]) => stack.length > 0);

/** Chooses a game in the lobby and fills in its form, whose fields are named by their labels. */
export async function fillIn(page: Page, title: string, fields: Record<string, string | true> = {}) {
  await page.getByRole('radio', { name: new RegExp(`^${title}`) }).check();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole('form', { name: 'New game' }).getByLabel(label);
    if (value === true) await field.check();
    else if (await field.evaluate((element) => element.tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
}

export async function startGame(page: Page, title: string, fields: Record<string, string | true> = {}) {
  await fillIn(page, title, fields);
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

/** The view that answers the action which `press` sends, once the page has taken it and shows its first event. */
export async function answerTo(page: Page, press: () => Promise<unknown>) {
  const [response] = await Promise.all([
    page.waitForResponse((answer) => answer.request().method() === 'POST' && !answer.url().endsWith('/rounds')),
    press(),
  ]);
  const view = await response.json();
  expect([response.status(), view.detail]).toEqual([200, undefined]);
  // The stream can bring the event sooner, while the page still takes no next move.
  await page.locator('.table:not([data-sending])').waitFor();
  await page.locator(`.log [data-seq="${view.events[0].seq}"]`).waitFor({ state: 'attached' });
  return view;
}

/** Skips the pauses between the moves that led to this view. */
export async function skipTo(page: Page, view: any) {
  const { seq } = view.events.findLast((event: any) => event.type !== 'roundStarted');
  await page.keyboard.press('End');
  await page.locator(`.log [data-seq="${seq}"]`).waitFor({ state: 'attached' });
  return view;
}

/** Returns a function that clicks where `target` is now, this long after the first click however busy the machine is. */
export async function clickerOn(target: Locator) {
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const session = await target.page().context().newCDPSession(target.page());
  const start = Date.now();
  let clickCount = 0;
  return async (afterMs: number) => {
    const click = {
      x: x + width / 2,
      y: y + height / 2,
      clickCount: ++clickCount,
      timestamp: (start + afterMs) / 1000,
    };
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await session.send('Input.dispatchMouseEvent', { ...click, type, button: 'left' });
    }
  };
}
