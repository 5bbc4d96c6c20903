import type { Page } from 'playwright-core';
import { addressOf, button, eventually, fillIn, playBestCard, tableOn, useBrowser } from '../support/browser';
import { players, playOn } from '../support/client';

const site = useBrowser();

const clockOn = (page: Page) => async () =>
  (await page.getByRole('group', { name: 'Clock' }).innerText()).replace(/\s+/g, ' ');
const logOn = async (page: Page) =>
  (await page.locator('.log li').allInnerTexts()).map((line) => line.replace(/\s+/g, ' ')).reverse();
const RUNNING = expect.stringMatching(/^\d+:\d\d At 0:00 a bot plays$/);

test('the clock waits for the first move and says so, and only the host pauses it', async () => {
  const host = await site.visit();
  await fillIn(host, 'Speeding Turtles', { 'On own devices': true, 'Seconds a turn': '600' });
  await host.getByText(/starts with the first move.*At 0:00 a bot plays/).waitFor();
  await button(host, 'Start Speeding Turtles').click();
  await host.getByRole('dialog').getByText('the clock starts with the first move').waitFor();
  const path = `/v1/turtle-games/${tableOn(host).gameId()}`;
  const { currentPlayerId } = (await site.server.get(path)).body;
  await host.getByLabel('Show the seats’ links').check();
  const seat = await site.visit(await host.getByLabel('Link for').nth(currentPlayerId).inputValue());
  await button(host, 'Done').click();

  await tableOn(seat).choices.first().waitFor();
  expect(await clockOn(seat)()).toBe('10:00 Starts with the first move');
  await playBestCard(seat);
  for (const page of [seat, host]) await eventually(clockOn(page), RUNNING);
  const shown = await clockOn(seat)();
  await eventually(async () => (await clockOn(seat)()) === shown, false);
  expect(await button(seat, /the clock$/).count()).toBe(0);

  await button(host, 'Pause the clock').click();
  await eventually(clockOn(seat), expect.stringMatching(/^\d+:\d\d Paused$/));
  expect((await site.server.get(path)).body.clockState).toBe('paused');
  await button(host, 'Resume the clock').click();
  await eventually(clockOn(seat), RUNNING);

  await button(seat, 'First step').click();
  await seat.getByText('This is the past').waitFor();
  await eventually(clockOn(seat), RUNNING);
});

test('a time-out is told on the step of the bot’s move, and stays marked on the player', async () => {
  const seats = [players[0], { name: 'Bo', bot: 'holdAt20' }];
  // Java's Random(42) rolls 3 and 4, which reach the goal.
  const game = await site.server.create('pig-games', { players: seats, goal: 7, seed: 42, turnSeconds: 1 });
  const page = await site.visit(addressOf(game));
  await eventually(() => page.keyboard.press('End').then(tableOn(page).headline), 'Åsa wins the game');
  expect(await logOn(page)).toEqual([
    '0 The game begins.',
    '1 Åsa ran out of time, so a bot plays this turn.',
    '1 Åsa’s stand-in bot rolls 3; the pot is 3.',
    '2 Åsa’s stand-in bot rolls 4; the pot is 7.',
    '3 Åsa’s stand-in bot holds and banks 7; the score is 7.',
    '3 Åsa wins with 7.',
  ]);
  expect(await page.locator('.player', { has: page.getByLabel('Ran out of time') }).innerText()).toContain('Åsa');
});

test('a race that the clock finishes gets its point', async () => {
  const body = { players, fieldCount: 4, seed: 1 };
  const { version: lastMove } = await playOn(site.server, await site.server.create('turtle-games', body));
  const game = await site.server.create('turtle-games', { ...body, turnSeconds: 1, clockStarts: 'firstMove' });
  await site.server.post(`/v1/games/${game.id}/clock/pause`);
  // All but the last move, and the point.
  await playOn(site.server, game, lastMove - 2);
  const page = await site.visit(addressOf(game));
  await button(page, 'Resume the clock').click();
  await eventually(tableOn(page).headline, expect.stringMatching(/ wins race 1$/));
  const steps = (await logOn(page)).slice(-5).map((line) => line.split(/ (.*)/));
  const move = Number(steps[0]![0]);
  expect(steps.map(([step, text]) => [Number(step) - move, text])).toEqual([
    [0, expect.stringContaining('ran out of time')],
    [0, expect.stringContaining('’s stand-in bot plays')],
    [0, expect.stringContaining('the finish')],
    [1, 'Time ran out, so the referee gives the point.'],
    [1, expect.stringContaining('gets the point')],
  ]);
});
