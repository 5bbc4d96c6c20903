import { answerTo, button, eventually, PHONE, playBestCard, stacksOf, startGame, useBrowser } from '../support/browser';

const site = useBrowser();

const scoresOf = (view: any) => view.players.map((player: any) => player.score);
const winnerOf = (view: any) => view.players[view.winnerIds[0]].name;
const TWO_PEOPLE = { 'Who plays as player 2': 'Person' };

test('two people race turtles on one screen, step through the race, and start the next', async () => {
  const page = await site.visit();
  const table = await startGame(page, 'Speeding Turtles', { ...TWO_PEOPLE, Fields: '6', Seed: '7' });
  const views = [];
  do {
    views.push(await playBestCard(page));
    expect(await table.stacks()).toEqual(stacksOf(views.at(-1)));
  } while (views.at(-1).phase !== 'awaitingWin');
  await button(page, 'Next race').waitFor();
  const { body: result } = await site.server.get(`/v1/turtle-games/${table.gameId()}/result`);
  await eventually(table.headline, `${winnerOf(result)} wins race 1`);

  for (const view of views.toReversed()) {
    await page.keyboard.press('ArrowLeft');
    await eventually(table.stacks, stacksOf(view));
  }
  await button(page, 'First step').click();
  await eventually(table.stacks, [['0', ['YELLOW', 'BLUE', 'RED', 'GREEN', 'PURPLE']]]);
  await button(page, 'Step forward').click();
  await eventually(table.stacks, stacksOf(views[0]));
  expect(await table.choices.count()).toBe(0);

  await button(page, 'Latest step').click();
  await button(page, 'Next race').click();
  await eventually(() => table.choices.count(), 5);
  expect((await table.scores()).toSorted()).toEqual([0, 1]);
});

test('Pig is played with the keyboard alone, and the focus ends on the way out', async () => {
  const page = await site.visit();
  const table = await startGame(page, 'Pig', { ...TWO_PEOPLE, Goal: '25', Seed: '4' });
  await button(page, 'Roll').focus();
  let view: any = { pot: 0 };
  do {
    await table.choices.first().waitFor();
    view = await answerTo(page, () => page.keyboard.press(view.pot >= 10 ? 'h' : view.pot > 0 ? 'r' : 'Enter'));
    expect(await table.scores()).toEqual(scoresOf(view));
  } while (view.status === 'playing');
  expect(await table.headline()).toBe(`${winnerOf(view)} wins the game`);
  await eventually(() => page.locator(':focus').allInnerTexts(), ['New game']);
});

test('the dice game is played on a phone, through a reload', async () => {
  const page = await site.visit('/', PHONE);
  const table = await startGame(page, 'Dice Game', { Rounds: '3', Seed: '42' });
  // Java's Random(42) rolls 3, 4, 1.
  await answerTo(page, () => button(page, 'Guess 3').tap());
  expect(await page.locator('.die.huge circle').count()).toBe(3);
  await page.reload();
  await answerTo(page, () => button(page, 'Guess 6').tap());
  await answerTo(page, () => button(page, 'Guess 1').tap());
  expect(await table.headline()).toBe('2 of 3 guessed right');
});

test.each([20, 1_000_000])('a guess for a die of %i sides is typed at once', async (sides) => {
  const page = await site.visit();
  await startGame(page, 'Dice Game', { Rounds: '1', Sides: String(sides) });
  await page.keyboard.type(String(sides - 1));
  const { events } = await answerTo(page, () => page.keyboard.press('Enter'));
  expect(events[0].guess).toBe(sides - 1);
  expect(await page.locator('.die.huge').textContent()).toBe(String(events[0].rolls[0]));
});

test('a hundred people play the multiplayer dice game on a phone, and their names stay text', async () => {
  const names = ['<img src="x" onerror="console.error(1)">', 'W'.repeat(100)];
  const page = await site.visit('/', PHONE);
  const table = await startGame(page, 'Multiplayer Dice', {
    'Number of players': '100',
    'Name of player 98': names[0]!,
    'Name of player 99': names[1]!,
    Rounds: '2',
  });
  await answerTo(page, () => button(page, 'Roll the round').tap());
  const view = await answerTo(page, () => page.keyboard.press('r'));
  expect(await table.scores()).toEqual(scoresOf(view).toSorted((a: number, b: number) => b - a));
  expect(await page.getByRole('img', { name: 'Winner' }).count()).toBe(view.winnerIds.length);
  expect(await page.locator('.player .name').allTextContents()).toEqual(expect.arrayContaining(names));
  expect(await page.locator('main img, aside img').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});
