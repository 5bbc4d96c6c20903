import type { Page } from 'playwright-core';
import { addressOf, answerTo, button, eventually, fillIn, startGame, tableOn, useBrowser } from '../support/browser';
import { players, playOn } from '../support/client';

const site = useBrowser();

const valuesOf = (page: Page, label: string) =>
  page.getByLabel(label).evaluateAll((fields) => fields.map((field: any) => field.value));
const toLobby = (page: Page) => page.getByRole('link', { name: 'start a game' }).click();

test('names outlast another number of players, another game and a reload', async () => {
  const page = await site.visit();
  const names = { 'Name of player 1': 'Åsa', 'Name of player 2': 'Bo', 'Name of player 3': 'Cy' };
  await fillIn(page, 'Pig', { 'Number of players': '3', ...names, Goal: '30' });
  await fillIn(page, 'Pig', { 'Number of players': '' });
  await fillIn(page, 'Pig', { 'Number of players': '3' });
  expect(await valuesOf(page, 'Name of player')).toEqual(['Åsa', 'Bo', 'Cy']);
  await fillIn(page, 'Dice Game');
  expect(await valuesOf(page, 'Name of player')).toEqual(['Åsa']);
  await page.reload();
  await fillIn(page, 'Pig');
  expect([await valuesOf(page, 'Name of player'), await valuesOf(page, 'Goal')]).toEqual([['Åsa', 'Bo', 'Cy'], ['30']]);
});

test('“New game” offers the same players, bots and settings, even in another browser', async () => {
  const seats = [players[0], { name: 'Deep Pig', bot: 'optimal' }];
  const game = await site.server.create('pig-games', { players: seats, goal: 9, seed: 42 });
  await playOn(site.server, game);
  const page = await site.visit(`/#game=pig&id=${game.id}&as=everyone`);
  await button(page, 'New game').click();
  await button(page, 'Start Pig').click();
  await page.locator('.headline').waitFor();
  const { body: again } = await site.server.get(`/v1/pig-games/${tableOn(page).gameId()}`);
  expect(again).toMatchObject({ players: seats, goal: 9, version: 0 });
});

test('“New game” keeps the seed of a game that was made here', async () => {
  const page = await site.visit();
  await startGame(page, 'Dice Game', { Rounds: '1', Seed: '42' });
  await answerTo(page, () => button(page, 'Guess 3').click());
  await button(page, 'New game').click();
  await eventually(() => valuesOf(page, 'Seed'), ['42']);
});

test('no stock name is given twice, and a pasted tab is no error', async () => {
  const page = await site.visit();
  const names = { 'Name of player 1': 'alan', 'Name of player 4': 'Åsa\tBerg' };
  await startGame(page, 'Multiplayer Dice', { 'Number of players': '4', ...names });
  expect(await page.locator('.player .name').allTextContents()).toEqual(['alan', 'Grace', 'Edsger', 'Åsa Berg']);
});

test('the lobby says in its own words why the service refuses a game', async () => {
  site.expectConsoleError(/422/);
  const page = await site.visit('/#game=multiplayerDiceGame');
  const refusalOf = async (title: string, fields: Record<string, string>) => {
    await fillIn(page, title, fields);
    expect(await tableOn(page).alerts()).toEqual([]);
    await button(page, `Start ${title}`).click();
    return page.getByRole('alert').innerText();
  };
  expect(await refusalOf('Multiplayer Dice', { 'Number of players': '11', 'Dice each': '100' })).toMatch(
    /^“Dice each” makes 1,?100 dice .* 1,?000\.$/,
  );
  expect(await refusalOf('Pig', { 'Number of players': '3', 'Who plays as player 2': 'Optimal bot' })).toMatch(
    /needs exactly two players.*choose the Keep-pace bot\.$/,
  );
  await button(page, 'One player fewer').click();
  expect(await tableOn(page).alerts()).toEqual([]);
  expect(await refusalOf('Pig', { 'Number of players': '7' })).toMatch(/^“Number of players” must be at most 6/);
});

test('your games show their date, score and end, and a deleted one is left out', async () => {
  site.expectConsoleError(/404/);
  const page = await site.visit();
  await page.clock.setFixedTime('2031-03-04T12:00');
  await startGame(page, 'Dice Game', { Rounds: '1', Seed: '42' });
  await answerTo(page, () => button(page, 'Guess 3').click());
  await toLobby(page);
  const deletedId = (await startGame(page, 'Speeding Turtles')).gameId();
  await toLobby(page);
  await site.server.delete(`/v1/games/${deletedId}`);
  await startGame(page, 'Pig');
  await toLobby(page);
  await eventually(
    () => page.getByRole('navigation', { name: 'Your games' }).getByRole('link').allInnerTexts(),
    [
      expect.stringMatching(/^Pig\sAda 0, Alan 0\sMar 4, 2031, 12:00/),
      expect.stringMatching(/^Dice Game\sFinished\sAda 1\sMar 4, 2031/),
    ],
  );
});

test('a seat is among your games, and does not keep the same browser from hosting', async () => {
  const game = await site.server.create('pig-games', { players, access: 'seats' });
  const page = await site.visit(addressOf(game, 1));
  await page.getByText('Seat of Łukasz').waitFor();
  await page.goto(site.origin + addressOf(game, 'host'));
  await page.getByText('Host', { exact: true }).waitFor();
  await toLobby(page);
  await page.reload();
  const links = page.getByRole('navigation', { name: 'Your games' }).getByRole('link');
  await eventually(() => links.count(), 2);
  await links.filter({ hasText: 'Seat of Łukasz' }).click();
  expect(await page.locator('.role').innerText()).toBe('Seat of Łukasz');
});

test('“Watch by id” finds the kind of game, or says that there is none', async () => {
  site.expectConsoleError(/404/);
  const game = await site.server.create('multiplayer-dice-games', { players, rounds: 2 });
  const page = await site.visit();
  await page.getByLabel('Id', { exact: true }).fill(game.id.slice(1));
  await button(page, 'Watch').click();
  expect(await page.getByRole('alert').innerText()).toContain('No game or tournament has this id');
  await page.getByLabel('Id', { exact: true }).fill(` "${game.id}" `);
  await button(page, 'Watch').click();
  expect(await tableOn(page).headline()).toBe('2 rounds to play');
});
