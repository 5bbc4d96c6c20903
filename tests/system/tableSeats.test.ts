import jsQR from 'jsqr';
import type { Page } from 'playwright-core';
import { button, eventually, PHONE, playBestCard, stacksOf, startGame, tableOn, useBrowser } from '../support/browser';

const site = useBrowser();

async function hostRace() {
  const host = await site.visit();
  await startGame(host, 'Speeding Turtles', { 'On own devices': true, Fields: '4' });
  return host;
}

/** The links of the open dialog: Ada's, Alan's and the spectators'. The host's stays masked. */
async function revealLinks(host: Page) {
  await host.getByLabel('Show the seats’ links').check();
  const links = await host.getByLabel('Link for').evaluateAll((fields) => fields.map((field: any) => field.value));
  await button(host, 'Done').click();
  return links as [string, string, string];
}

const tokenIn = (link: string) => new URLSearchParams(new URL(link).hash).get('token')!;
const cardLabel = ({ turtle, move }: any) => `play ${turtle.toLowerCase()} ${move > 0 ? '+' : '−'}${Math.abs(move)}`;

test('two seats race from their own browsers while a spectator and the host watch', async () => {
  const host = await hostRace();
  const links = await revealLinks(host);
  const seats = [await site.visit(links[0]), await site.visit(links[1], PHONE)];
  const spectator = await site.visit(links[2]);
  const everyone = [...seats, spectator, host];
  for (const page of everyone) await button(page, 'Speed 1×').dblclick();
  const path = `/v1/turtle-games/${tableOn(host).gameId()}`;

  let { body: view } = await site.server.get(path);
  while (view.phase !== 'awaitingWin') {
    const waitingId = 1 - view.currentPlayerId;
    const [mover, waiting] = [seats[view.currentPlayerId]!, tableOn(seats[waitingId]!)];
    await eventually(tableOn(mover).headline, 'Your turn');
    const { body: own } = await site.server.get(path, { token: tokenIn(links[waitingId]!) });
    const shown = () => waiting.cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel!.toLowerCase()));
    await eventually(shown, own.player.cards.map(cardLabel));
    expect(await waiting.choices.count()).toBe(0);

    view = await playBestCard(mover);
    for (const page of everyone) await eventually(tableOn(page).stacks, stacksOf(view));
    for (const page of [spectator, host]) expect(await tableOn(page).cards.count()).toBe(0);
  }
  for (const page of everyone) await eventually(tableOn(page).headline, `${view.player.name} wins race 1`);
  expect(await tableOn(spectator).choices.count()).toBe(0);
});

test('the host’s screen shows no token and no hand unasked, and keeps the links through a reload', async () => {
  const host = await hostRace();
  const table = tableOn(host);
  const { host: hostToken, seats } = await host.evaluate<any>(
    'JSON.parse(localStorage["tabletop-referee.games"])[0].tokens',
  );
  const onScreen = async () => {
    const typed = await host.locator('input').evaluateAll((fields) => fields.map((field: any) => field.value));
    const text = [host.url(), await host.content(), ...typed].join();
    return [hostToken, ...seats].filter((token) => text.includes(token));
  };
  expect(await onScreen()).toEqual([]);
  await button(host, 'Done').click();

  await button(host, 'API requests').click();
  await button(host, /^Show .* hand/).click();
  await host.getByRole('article', { name: 'Next move' }).getByText('not shown here').waitFor();
  await button(host, 'Log').click();
  await playBestCard(host);
  await button(host, /^Show .* hand/).waitFor();
  expect(await table.cards.count()).toBe(0);

  await button(host, 'API requests').click();
  for (const answer of await host.locator('summary').all()) await answer.click();
  await eventually(() => host.locator('details pre').count(), 3);
  expect(await host.getByRole('article', { name: 'makeMove' }).innerText()).toContain('Bearer $TOKEN');
  expect(await host.locator('aside').innerText()).not.toContain('"cards": [');
  expect(await onScreen()).toEqual([]);

  await host.reload();
  await button(host, 'Share').click();
  expect((await revealLinks(host)).slice(0, 2).map(tokenIn)).toEqual(seats);

  const stranger = await site.visit(host.url());
  expect(await stranger.locator('.role').innerText()).toBe('Watching');
});

/** What is on the clipboard, which a page on plain HTTP can learn only by pasting. */
async function pasted(page: Page) {
  const lobby = await page.context().newPage();
  await lobby.goto(site.origin);
  const field = lobby.getByLabel('Id', { exact: true });
  await field.press('ControlOrMeta+v');
  return field.inputValue().finally(() => lobby.close());
}

test('a hidden link is copied on plain HTTP, by its button or with the keyboard', async () => {
  const host = await hostRace();
  expect(await host.evaluate('isSecureContext')).toBe(false);
  await button(host, 'Copy: Alan').click();
  const byButton = await pasted(host);
  await host.getByLabel('Link for Ada').press('ControlOrMeta+c');
  const byKeys = await pasted(host);
  expect([byKeys, byButton]).toEqual((await revealLinks(host)).slice(0, 2));
});

test('the host’s link hosts in another browser, and leaves no token in its address', async () => {
  const host = await hostRace();
  await button(host, 'Copy: Host (you)').click();
  const second = await site.visit(await pasted(host));
  await button(second, /^Show .* hand/).click();
  await playBestCard(second);
  expect(second.url()).toBe(host.url());
  await second.reload();
  await button(second, 'Share').click();
  expect(await revealLinks(second)).toEqual(await revealLinks(host));
});

test('each link has a QR code, and only one is uncovered at a time', async () => {
  const host = await hostRace();
  const codes = host.getByRole('img', { name: 'QR code' });
  expect(await codes.count()).toBe(0);
  const scanned = [];
  for (const guest of ['Ada', 'Alan', 'Spectators']) {
    await button(host, `QR code: ${guest}`).click();
    await host.getByRole('img', { name: `QR code for ${guest}` }).waitFor();
    expect(await codes.count()).toBe(1);
    const pixels = await host.evaluate<string>(`(async () => {
      const photo = Object.assign(new Image(), { src: 'data:image/png;base64,${(await codes.screenshot()).toString('base64')}' });
      await photo.decode();
      const canvas = new OffscreenCanvas(300, 300).getContext('2d');
      canvas.drawImage(photo, 0, 0, 300, 300);
      return canvas.getImageData(0, 0, 300, 300).data.join();
    })()`);
    scanned.push(jsQR(Uint8ClampedArray.from(pixels.split(','), Number), 300, 300)?.data);
  }
  expect(scanned).toEqual((await revealLinks(host)).slice(0, 3));
});

test('a link with a wrong token says so', async () => {
  site.expectConsoleError(/401/);
  const [link] = await revealLinks(await hostRace());
  const page = await site.visit(link.slice(0, -1));
  expect(await page.getByRole('alert').innerText()).toContain('This link is incomplete, or belongs to another game');
});
