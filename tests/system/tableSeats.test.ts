import type { Page } from 'playwright-core';
import { button, eventually, PHONE, playBestCard, stacksOf, startGame, tableOn, useBrowser } from '../support/browser';

const site = useBrowser();

async function hostRace() {
  const host = await site.visit();
  await startGame(host, 'Speeding Turtles', { 'On own devices': true, Fields: '5' });
  return host;
}

/** The links of the open dialog: Ada's, Alan's and the spectators'. */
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
}, 300_000);

test('the host’s screen shows no token and no hand unasked, and keeps the links through a reload', async () => {
  const host = await hostRace();
  const table = tableOn(host);
  const { host: hostToken, seats } = await host.evaluate<any>('JSON.parse(Object.values(localStorage)[0])[0].tokens');
  const onScreen = async () => {
    const typed = await host.locator('input').evaluateAll((fields) => fields.map((field: any) => field.value));
    const text = [host.url(), await host.content(), ...typed].join();
    return [hostToken, ...seats].filter((token) => text.includes(token));
  };
  expect(await onScreen()).toEqual([]);
  await button(host, 'Done').click();

  await button(host, /^Show .* hand/).click();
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

test('a hidden link is copied on plain HTTP', async () => {
  const host = await hostRace();
  expect(await host.evaluate('isSecureContext')).toBe(false);
  await button(host, 'Copy: Alan').click();
  const [, link] = await revealLinks(host);
  await host.getByRole('link', { name: 'start a game' }).click();
  const field = host.getByLabel('Id', { exact: true });
  await field.press('ControlOrMeta+v');
  expect(await field.inputValue()).toBe(link);
});

test('a link with a wrong token says so', async () => {
  site.expectConsoleError(/401/);
  const [link] = await revealLinks(await hostRace());
  const page = await site.visit(link.slice(0, -1));
  expect(await page.getByRole('alert').innerText()).toContain('token does not belong to this game');
});
