import type { Locator, Page } from 'playwright-core';
import { addressOf, button, phone, tableOn, useBrowser } from '../support/browser';
import { players, playOn } from '../support/client';

const site = useBrowser();

/** Fails unless all of it can be seen without scrolling. */
async function expectInFirstView(page: Page, parts: Locator) {
  const { width, height } = page.viewportSize()!;
  await parts.first().waitFor();
  const boxes = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual([]);
  expect(await page.evaluate('[document.documentElement.scrollWidth, scrollY]')).toEqual([width, 0]);
}

test.each([
  [320, 568],
  [360, 640],
  [844, 390],
])('at %i×%i the board, the buttons and the top bar are in the first view', async (width, height) => {
  const page = await site.visit('/', phone(width, height));
  const topBar = page.locator('.top-bar a, .top-bar button, .connection');
  await expectInFirstView(page, topBar);

  const clocked = { players, access: 'seats', turnSeconds: 3600, clockStarts: 'firstMove' };
  const race = await site.server.create('turtle-games', { ...clocked, players: [...players, ...players] });
  await page.goto(site.origin + addressOf(race, race.currentPlayerId));
  await tableOn(page).cards.first().waitFor();
  await expectInFirstView(page, tableOn(page).cards.or(page.locator('.stone, .player, .clock')).or(topBar));

  await page.goto(site.origin + addressOf(await site.server.create('pig-games', clocked), 0));
  await page.getByLabel('Optimal advice').check();
  await page.locator('.advice').waitFor();
  await expectInFirstView(page, button(page, /^(Roll|Hold)$/).or(page.locator('.player, .clock')));

  const tied = [{ name: 'Maximiliana Wojciechowska' }, { name: 'Bartholomew Featherstone' }];
  const dice = await site.server.create('multiplayer-dice-games', { players: tied, rounds: 1, rolls: [4, 4] });
  await playOn(site.server, dice);
  await page.goto(site.origin + addressOf(dice));
  const title = page.getByRole('heading', { name: 'and Bartholomew Featherstone share the win' });
  expect(await title.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  await expectInFirstView(page, title.or(topBar).or(button(page, 'New game')));
});

test.each([
  [360, 640],
  [390, 844],
])('at %i×%i a tie of three among six players names and shows each winner', async (width, height) => {
  const six = ['Ada', 'Alan', 'Grace', 'Edsger', 'Barbara', 'Niklaus'].map((name) => ({ name }));
  const rolls = [1, 2, 6, 6, 1, 2, 6, 6, 1, 2, 6, 6];
  const game = await site.server.create('multiplayer-dice-games', { players: six, rounds: 1, dice: 2, rolls });
  await playOn(site.server, game);
  const page = await site.visit(addressOf(game), phone(width, height));
  expect(await tableOn(page).headline()).toBe('Alan, Edsger and Niklaus share the win');
  await expectInFirstView(page, page.locator('.winner').or(button(page, 'New game')));
  expect(await page.locator('.seats').evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});
