import type { Page } from 'playwright-core';
import { addressOf, button, eventually, stopClock, tableOn, useBrowser } from '../support/browser';
import { players, playOn } from '../support/client';

const site = useBrowser();

const pigGame = () => site.server.create('pig-games', { players, rolls: [2, 3, 4, 5, 6] });
const latestScoresOn = (page: Page) => () => page.keyboard.press('End').then(tableOn(page).scores);
const WAITING = [expect.stringContaining('Your move is waiting')];

test('after a restart the tables catch up, waiting moves are played once, clocks give time, and no complaint stays', async () => {
  const watched = await pigGame();
  const advised = await site.server.create('pig-games', { players, turnSeconds: 59, clockStarts: 'firstMove' });
  const race = await site.server.create('turtle-games', { players });
  const guessing = await site.server.create('dice-games', { player: players[0], rounds: 3, sides: 20 });
  const spectator = await site.visit(addressOf(watched, 'spectator'));
  const learner = await site.visit(addressOf(advised));
  const racer = await site.visit(addressOf(race));
  const guesser = await site.visit(addressOf(guessing));
  const pages = [spectator, learner, racer, guesser];
  for (const page of pages) await eventually(tableOn(page).badge, 'Live');
  await tableOn(racer).choices.first().waitFor();
  const keys: unknown[] = [];
  racer.on('request', (sent) => sent.url().endsWith('/moves') && keys.push(sent.headers()['idempotency-key']));
  const { deadline } = (await site.server.post(`/v1/games/${advised.id}/clock/resume`)).body;
  await learner.getByText('At 0:00 a bot plays').waitFor();

  await site.restart(async () => {
    expect(await spectator.getByRole('alert').innerText()).toContain('The connection is lost');
    await tableOn(racer).cards.first().click();
    await learner.getByLabel('Optimal advice').check();
    await guesser.getByLabel('Your guess').fill('17');
    await guesser.keyboard.press('Enter');
    for (const page of [racer, guesser]) await eventually(tableOn(page).alerts, WAITING);
    await learner.getByText('Not known while offline').waitFor();
    expect(await learner.getByRole('timer').innerText()).not.toMatch(/\d/);
    await eventually(async () => keys.length > 3, true);
    expect(await guesser.getByLabel('Your guess').inputValue()).toBe('17');
  });

  await playOn(site.server, watched, 5);
  await eventually(latestScoresOn(spectator), [14, 0]);
  await learner.locator('.option.best').waitFor();
  await learner.getByText('At 0:00 a bot plays').waitFor();
  await eventually(async () => {
    const leftBefore = (Date.parse(deadline) - Date.now()) / 1000;
    return Number((await learner.getByRole('timer').innerText()).split(':')[1]) > leftBefore + 2;
  }, true);
  await guesser.getByRole('status').getByText('guesses 17').waitFor();
  await eventually(() => guesser.getByLabel('Your guess').inputValue(), '');
  await racer.getByText('Trash 1').waitFor();
  expect([new Set(keys).size, (await site.server.get(race.path)).body.trashCardCount]).toEqual([1, 1]);
  for (const table of pages.map(tableOn)) {
    await eventually(async () => [await table.badge(), await table.alerts()], ['Live', []]);
  }
});

test('a move that the game has overtaken is said not to have been played', async () => {
  site.expectConsoleError(/net::ERR_|409/);
  const game = await site.server.create('dice-games', { player: players[0], rounds: 3, sides: 20 });
  const page = await site.visit(addressOf(game));
  const table = tableOn(page);
  await page.route('**/guesses', (route) => route.abort());
  await page.getByLabel('Your guess').fill('17');
  await page.keyboard.press('Enter');
  await eventually(table.alerts, WAITING);
  await playOn(site.server, game, 1);
  await page.unrouteAll();
  await eventually(table.headline, 'Round 2 of 3');
  await eventually(table.alerts, [expect.stringContaining('Your move was not played')]);
  expect(await page.getByLabel('Your guess').inputValue()).toBe('17');
  await button(page, 'OK').click();
  await eventually(table.alerts, []);
});

test('leaving a table with a waiting move, for another page or for good, asks first', async () => {
  site.expectConsoleError(/net::ERR_/);
  const page = await site.visit(addressOf(await pigGame()));
  const address = page.url();
  await page.route('**/roll', (route) => route.abort());
  await button(page, 'Roll').click();
  await eventually(tableOn(page).alerts, WAITING);
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void (asked.length < 3 ? dialog.dismiss() : dialog.accept());
  });
  const lobbyLink = page.getByRole('link', { name: 'start a game' });

  await lobbyLink.click();
  await eventually(async () => [asked, page.url()], [['confirm'], address]);
  await page.close({ runBeforeUnload: true });
  await eventually(async () => asked, ['confirm', 'beforeunload']);
  expect(await tableOn(page).alerts()).toEqual(WAITING);
  await lobbyLink.click();
  await page.getByText('What shall we play?').waitFor();
});

test('a server that stops answering is announced within five seconds, though its stream stays open', async () => {
  const game = await pigGame();
  const page = await site.visit();
  const table = tableOn(page);
  await stopClock(page);
  await page.goto(site.origin + addressOf(game));
  await eventually(table.badge, 'Live');

  let thaw = () => {};
  const thawed = new Promise<void>((resolve) => (thaw = resolve));
  await page.route(`**${game.path}`, (route) => thawed.then(() => route.continue()));
  await page.clock.runFor(5000);
  await eventually(table.badge, 'Offline');
  thaw();
  await eventually(table.badge, 'Live');
});

test('a line that goes silent is announced, and the table catches up', async () => {
  const game = await pigGame();
  const page = await site.visit();
  await page.clock.install();
  await page.route('**/stream?*', () => {});
  const stalled = page.waitForRequest('**/stream?*');
  await page.goto(site.origin + addressOf(game, 'spectator'));
  await stalled;
  await page.clock.fastForward(25_000);
  expect(await page.getByRole('alert').innerText()).toContain('The connection is lost');

  await playOn(site.server, game, 5);
  await page.unrouteAll();
  await page.clock.fastForward(25_000);
  await eventually(latestScoresOn(page), [14, 0]);
  await eventually(tableOn(page).alerts, []);
});

test('a tab in the background gives up its stream, and catches up when it is shown', async () => {
  const game = await pigGame();
  const page = await site.visit(addressOf(game, 'spectator'));
  await page.getByText('Live', { exact: true }).waitFor();
  // Headless Chromium never hides a page by itself.
  const setHidden = (hidden: boolean) =>
    page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));`);

  const [closed] = await Promise.all([page.waitForEvent('requestfailed'), setHidden(true)]);
  expect(closed.url()).toContain('/stream');
  await playOn(site.server, game, 5);
  await setHidden(false);
  await eventually(latestScoresOn(page), [14, 0]);
});

test('a game that is deleted says so, then and afterwards', async () => {
  site.expectConsoleError(/404/);
  const game = await pigGame();
  const page = await site.visit(addressOf(game));
  await page.getByText('Live', { exact: true }).waitFor();
  await site.server.delete(`/v1/games/${game.id}`);
  await eventually(tableOn(page).alerts, [expect.stringContaining('has been deleted')]);
  expect(await tableOn(page).choices.count()).toBe(0);
  await page.reload();
  await eventually(tableOn(page).alerts, [expect.stringContaining('There is no such game')]);
});
