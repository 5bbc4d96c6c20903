// Playwright supports only its own build of Firefox. Puppeteer drives a stock one, through WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { browserPath, CLASSROOM_HOST, eventually, PATIENCE_MS } from '../support/browser';
import { spawnServer } from '../support/serverProcess';

test('a person races a bot to the end in Firefox, on plain HTTP', async () => {
  const server = await spawnServer();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: browserPath('FIREFOX', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'network.dns.localDomains': CLASSROOM_HOST, 'network.proxy.type': 0 },
    defaultViewport: { width: 1280, height: 720 },
    timeout: PATIENCE_MS,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const textOf = (selector: string) => page.$$eval(selector, (all) => all.map((part) => part.textContent).join());
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.url.replace('127.0.0.1', CLASSROOM_HOST));
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await page.type('[aria-label="Name of player 1"]', 'Åsa');
    await page.locator('.fields .field:nth-child(1) input').fill('4');
    await page.type('.fields .field:nth-child(3) input', '3');
    await page.click('.new-game .primary');
    await eventually(() => textOf('.connection'), 'Live');

    await page.locator('.playing-card[aria-disabled=false]').click();
    await eventually(async () => {
      for (const key of ['End', '1'] as const) await page.keyboard.press(key);
      return textOf('.controls .primary');
    }, expect.stringContaining('Next race'));

    const id = new URLSearchParams(await page.evaluate<[], () => string>('location.hash')).get('id');
    const { body: view } = await server.get(`/v1/turtle-games/${id}`);
    expect(view).toMatchObject({ randomness: 'seeded', players: [{ name: 'Åsa' }, { bot: 'smart' }] });
    await eventually(() => textOf('.headline h2'), `${view.players[view.winnerIds[0]].name} wins race 1`);
    const finishers = await page.$$eval('[data-field="3"]', (all) => all.map((one) => one.getAttribute('data-turtle')));
    expect([finishers, errors]).toEqual([view.board.fields[3], []]);
  } finally {
    await browser.close();
  }
});
