import {
  answerTo,
  button,
  eventually,
  playBestCard,
  skipTo,
  stacksOf,
  startGame,
  stopClock,
  useBrowser,
} from '../support/browser';

const site = useBrowser();

const percent = (share: number, digits = 1) => `${(share * 100).toFixed(digits)}%`;

test('a person races a bot to the end', async () => {
  const page = await site.visit();
  const table = await startGame(page, 'Speeding Turtles', { Fields: '5', Seed: '3' });
  let view;
  do view = await skipTo(page, await playBestCard(page));
  while (view.phase.match(/awaitingRound|awaitingMove/));
  await button(page, 'Next race').waitFor();
  await eventually(table.headline, expect.stringMatching(/^(Ada|Alan) wins race 1$/));
  expect(await table.stacks()).toEqual(stacksOf(view));
});

test('a person follows the advice against a bot, and the chart follows the game', async () => {
  const page = await site.visit();
  const table = await startGame(page, 'Pig', { Goal: '30', Seed: '4', 'Who plays as player 2': 'Optimal bot' });
  await page.getByLabel('Optimal advice').check();
  let { body: view } = await site.server.get(`/v1/pig-games/${table.gameId()}`);
  while (view.status === 'playing') {
    const query = `score=${view.players[0].score}&opponentScore=${view.players[1].score}&pot=${view.pot}&goal=30`;
    const { body: advice } = await site.server.get(`/v1/pig/advice?${query}`);
    const label = advice.action === 'roll' ? 'Roll' : 'Hold';
    await table.choices.first().waitFor();
    await eventually(
      () => page.locator('.option.best').allTextContents(),
      [`${label} best${percent(advice.winProbability)}`],
    );
    view = await skipTo(page, await answerTo(page, () => button(page, label).click()));
  }
  const chances = view.winnerIds[0] === 0 ? ['100.0%', '0.0%'] : ['0.0%', '100.0%'];
  await button(page, 'New game').waitFor();
  expect(await page.locator('.win-chart strong').allInnerTexts()).toEqual(chances);
  const pointCount = async () => (await page.locator('.course').getAttribute('points'))!.split(' ').length;
  await eventually(pointCount, view.version + 1);

  await page.reload();
  await eventually(() => page.locator('.win-chart strong').allInnerTexts(), chances);
});

test('a game between bots plays from its beginning, and stays at the end when it is skipped', async () => {
  const page = await site.visit();
  await stopClock(page);
  const table = await startGame(page, 'Pig', { Seed: '1', 'Who plays as player 1': 'Hold-at-20 bot' });
  expect(await table.headline()).toMatch(/to play$/);
  // The key comes just before the second step is due.
  await page.clock.runFor(998);
  await page.keyboard.press('End');
  await page.clock.runFor(100);
  const { body: result } = await site.server.get(`/v1/pig-games/${table.gameId()}/result`);
  expect(await table.headline()).toBe(`${result.players[result.winnerIds[0]].name} wins the game`);
});

test('a tournament’s ranking is shown', async () => {
  site.expectConsoleError(/404/);
  const entries = [{ name: '<b>Timid</b>', holdAt: 5 }, { builtIn: 'keepPace' }, { name: 'Twenty', holdAt: 20 }];
  const { body: started } = await site.server.post(
    '/v1/pig/tournaments',
    { entries },
    { token: site.server.adminToken },
  );
  const page = await site.visit();
  await page.getByLabel('Id', { exact: true }).fill(started.id);
  await button(page, 'Watch').click();
  await page.getByRole('table').waitFor();

  const { ranking } = (await site.server.get(`/v1/pig/tournaments/${started.id}`)).body;
  const cells = (await page.locator('tbody :is(th, td):not(.bar)').allTextContents()).map((text) => text.trim());
  expect(cells).toEqual(
    ranking.flatMap((row: any) => [`${row.rank}`, row.name, `${row.wins}`, percent(row.meanWinProbability, 2)]),
  );
});
