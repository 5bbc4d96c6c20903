import { execFileSync } from 'node:child_process';
import {
  addressOf,
  answerTo,
  clickerOn,
  button,
  eventually,
  PROJECTOR,
  startGame,
  stopClock,
  tableOn,
  useBrowser,
} from '../support/browser';
import { players, playOn } from '../support/client';

const site = useBrowser();

const pigGame = () => site.server.create('pig-games', { players, rolls: [2, 3, 4, 5, 6] });
const versionOf = async (game: any) => (await site.server.get(game.path)).body.version;

function runInShell(command: string) {
  const local = `${command.replace(site.origin, site.server.url)} --silent --noproxy '*'`;
  return JSON.parse(execFileSync('sh', ['-c', local], { encoding: 'utf8' }));
}

test('a burst of moves is shown one move at a time', async () => {
  site.expectConsoleError(/404/);
  const game = await pigGame();
  const page = await site.visit();
  await stopClock(page);
  await page.getByLabel('Id', { exact: true }).fill(game.id);
  await button(page, 'Watch').click();
  await page.getByText('Live', { exact: true }).waitFor();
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
  const click = await clickerOn(button(page, 'Roll'));
  await answerTo(page, () => click(0));
  await click(150);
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
  // The key is the same, so any change in the body would be refused.
  expect(runInShell(command).id).toBe(table.gameId());
});

test('the request panel offers a command that plays a new move each time', async () => {
  const game = await pigGame();
  const page = await site.visit(addressOf(game));
  await button(page, 'API requests').click();
  const command = await page.getByRole('article', { name: 'Next move' }).locator('pre').innerText();
  expect([runInShell(command).pot, runInShell(command).pot]).toEqual([2, 5]);

  const race = await site.server.create('turtle-games', { players });
  await page.goto(site.origin + addressOf(race));
  const { cards, choices } = tableOn(page);
  await cards.and(choices).first().waitFor();
  await button(page, 'API requests').click();
  const move = await page.getByRole('article', { name: 'Next move' }).locator('pre').innerText();
  expect(runInShell(move).events[0].type).toBe('turtleMoved');
});

test('a second click on purpose rolls again', async () => {
  const game = await site.server.create('multiplayer-dice-games', { players, rounds: 5 });
  const page = await site.visit(addressOf(game));
  const click = await clickerOn(button(page, 'Roll the round'));
  await answerTo(page, () => click(0));
  expect((await answerTo(page, () => click(350))).roundsPlayed).toBe(2);
});

test('a second click or Enter after the last move leaves the result on show', async () => {
  const game = await site.server.create('multiplayer-dice-games', { players, rounds: 1, rolls: [6, 1] });
  const page = await site.visit();
  await stopClock(page);
  await page.goto(site.origin + addressOf(game));
  const click = await clickerOn(button(page, 'Roll the round'));
  await click(0);
  await eventually(() => page.clock.runFor(20).then(() => page.locator(':focus').allInnerTexts()), ['New game']);
  await click(400);
  await page.keyboard.press('Enter');
  await page.keyboard.down('Enter');
  await page.clock.runFor(2000);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect([await tableOn(page).headline(), page.url()]).toEqual(['Åsa wins the game', site.origin + addressOf(game)]);

  await page.keyboard.press('Enter');
  await button(page, 'Start Multiplayer Dice').waitFor();
});

test('an earlier step is marked as the past, shows no hand, and tells a player of their turn', async () => {
  const game = await site.server.create('turtle-games', { players, access: 'seats', fieldCount: 20 });
  const asHost = { token: game.tokens.host };
  const [first] = game.playingOrder;
  const view = await playOn(site.server, game, 2, asHost);
  const page = await site.visit(addressOf(game, first));
  const table = tableOn(page);
  await button(page, 'Step back').click();
  const notice = page.locator('.past-notice p');
  expect(await notice.innerText()).toMatch(/^This is the past: step 0 of 1\.\s*$/);
  expect([await table.badge(), await table.headline(), await table.cards.count()]).toEqual([
    'Replay',
    `${players[first]!.name} was to play`,
    0,
  ]);

  await playOn(site.server, view, 2, asHost);
  await notice.getByText('It is your turn now.').waitFor();
  await button(page, 'Back to now').click();
  await eventually(() => table.choices.count(), 5);
  await eventually(async () => [await table.badge(), await table.headline()], ['Live', 'Your turn']);
});

test('the replay marks where each race begins', async () => {
  const game = await site.server.create('turtle-games', { players, fieldCount: 4, seed: 1 });
  await playOn(site.server, game);
  await site.server.post(`${game.path}/races`);
  const page = await site.visit(addressOf(game, 'spectator'));
  const last = await page.getByRole('slider').inputValue();
  const marks = page.getByRole('list', { name: 'Races' }).getByRole('listitem');
  expect(await marks.evaluateAll((all) => all.map((mark) => mark.ariaLabel))).toEqual([
    'Race 1 begins at step 0',
    `Race 2 begins at step ${last}`,
  ]);
});
