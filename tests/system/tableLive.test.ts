import { execFileSync } from 'node:child_process';
import { answerTo, button, eventually, PROJECTOR, startGame, tableOn, useBrowser } from '../support/browser';
import { players, playOn } from '../support/client';
import { spawnServer } from '../support/serverProcess';

const site = useBrowser();

const pigGame = () => site.server.create('pig-games', { players, rolls: [2, 3, 4, 5, 6] });
const addressOf = (game: any, role = 'everyone') => `/#game=${game.game}&id=${game.id}&as=${role}`;
const versionOf = async (game: any) => (await site.server.get(game.path)).body.version;

test('a burst of moves is shown one move at a time', async () => {
  const game = await pigGame();
  const page = await site.visit();
  await page.clock.install({ time: 0 });
  await page.getByLabel('What to watch').selectOption('Pig');
  await page.getByLabel('Id', { exact: true }).fill(game.id);
  await button(page, 'Watch').click();
  await page.getByText('Live', { exact: true }).waitFor();
  await page.clock.pauseAt(3_600_000);
  await playOn(site.server, game, 4);

  const seen = new Set<string>();
  await eventually(async () => {
    await page.clock.runFor(250);
    return [...seen.add(await page.locator('.figure').innerText())].filter((pot) => pot !== '0');
  }, ['2', '5', '9', '14']);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
] as const)('with the motion preference %s, a stack hops as one: %s', async (reducedMotion, hops) => {
  const game = await site.server.create('turtle-games', { players, seed: 7 });
  await playOn(site.server, game);
  const { events } = (await site.server.get(`/v1/games/${game.id}/events`)).body;
  const moves = events.filter((event: any) => event.type === 'turtleMoved');
  const carrying = moves.findIndex((move: any) => move.turtles.length > 1);
  const page = await site.visit(addressOf(game, 'spectator'), { ...PROJECTOR, reducedMotion });
  await page.getByRole('slider').fill(String(carrying));
  await page.evaluate(`window.hops = {};
    Element.prototype.animate = function (frames) { hops[this.parentNode.dataset.turtle] = frames; };`);
  await button(page, 'Step forward').click();
  await page.getByRole('status').getByText(moves[carrying].text).waitFor();

  const paths = await page.evaluate<Record<string, unknown>>('hops');
  expect(Object.keys(paths)).toEqual(hops ? moves[carrying].turtles : []);
  const roughly = (path: unknown) => JSON.stringify(path).replace(/-?\d+\.\d+/g, (number) => Number(number).toFixed(3));
  expect(new Set(Object.values(paths).map(roughly)).size).toBe(hops ? 1 : 0);
});

test('a double click rolls once, and so does a request whose answer was lost', async () => {
  site.expectConsoleError(/ERR_CONNECTION_RESET/);
  const game = await pigGame();
  const page = await site.visit(addressOf(game));
  await answerTo(page, () => button(page, 'Roll').dblclick({ delay: 100 }));
  expect(await versionOf(game)).toBe(1);

  await page.route(
    '**/roll',
    async (route) => {
      await route.fetch({ url: `${site.server.url}${game.path}/roll` });
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
  const view = await answerTo(page, () => button(page, 'Roll').click());
  expect([view.pot, await versionOf(game)]).toEqual([5, 2]);
});

test('the curl command on show creates the same game in a shell', async () => {
  const page = await site.visit();
  const table = await startGame(page, 'Dice Game', { 'Name of player 1': `O'Neil "$HOME" \\ Łukasz` });
  await button(page, 'API requests').click();
  const command = await page.getByRole('article', { name: 'newDiceGame' }).locator('pre').innerText();
  const local = `${command.replace(site.origin, site.server.url)} --silent --noproxy '*'`;
  // The key is the same, so any change in the body would be refused.
  expect(JSON.parse(execFileSync('sh', ['-c', local], { encoding: 'utf8' })).id).toBe(table.gameId());
});

test('a lost connection is announced, and the table catches up after a restart', async () => {
  site.expectConsoleError(/net::ERR_/);
  const game = await pigGame();
  const page = await site.visit(addressOf(game, 'spectator'));
  await page.getByText('Live', { exact: true }).waitFor();
  const { databaseUrl, url } = site.server;
  await site.server.stop('SIGKILL');
  expect(await page.getByRole('alert').innerText()).toContain('The connection is lost');

  site.server = await spawnServer(databaseUrl, { PORT: new URL(url).port });
  await playOn(site.server, game, 5);
  await eventually(tableOn(page).scores, [14, 0]);
  expect(await page.getByRole('alert').count()).toBe(0);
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
  await eventually(tableOn(page).scores, [14, 0]);
  expect(await page.getByRole('alert').count()).toBe(0);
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
  await eventually(tableOn(page).scores, [14, 0]);
});

test('a game that is deleted says so, then and afterwards', async () => {
  site.expectConsoleError(/404/);
  const game = await pigGame();
  const page = await site.visit(addressOf(game));
  await page.getByText('Live', { exact: true }).waitFor();
  await site.server.delete(`/v1/games/${game.id}`);
  expect(await page.getByRole('alert').innerText()).toContain('has been deleted');
  expect(await tableOn(page).choices.count()).toBe(0);
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toContain(game.id);
});
