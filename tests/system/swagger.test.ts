import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { button, eventually, useBrowser } from '../support/browser';

const site = useBrowser();

let page: Page;
beforeEach(async () => {
  page = await site.visit('/docs', { viewport: { width: 1280, height: 1000 }, reducedMotion: 'reduce' });
});

/** Clicks through one operation, and reads its answer off the page. With no `body`, the example is sent. */
async function execute(operationId: string, id?: string, body?: object) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  await operation.waitFor();
  if ((await button(operation, 'Execute').count()) === 0) {
    await operation.locator('.opblock-summary-control').click();
    await button(operation, 'Try it out').click();
    if (id) await operation.getByPlaceholder('id', { exact: true }).fill(id);
  }
  if (body) await operation.locator('textarea.body-param__text').fill(JSON.stringify(body));
  const [response] = await Promise.all([page.waitForResponse('**/v1/**'), button(operation, 'Execute').click()]);
  const answer = await response.json();
  expect([response.ok(), answer.detail]).toEqual([true, undefined]);
  const shown = operation.locator('.live-responses-table .highlight-code code');
  await eventually(async () => JSON.parse((await shown.textContent())!), answer);
  return answer;
}

/** Does what `legalActions` says, as the page's introduction advises. */
async function playToTheEnd(creation: string, choose = (view: any): [string, object?] => [view.legalActions[0]]) {
  let view = await execute(creation);
  while (view.status === 'playing') {
    const [operationId, body] = choose(view);
    view = await execute(operationId, view.id, body);
  }
  return view;
}

test('Speeding Turtles', async () => {
  let moves = 0;
  const view = await playToTheEnd('newGame', ({ legalActions: [action], player }) => {
    // The example's card is in the example game's first hand; later cards depend on the hand.
    if (action !== 'makeMove' || moves++ === 0) return [action];
    return [action, { card: player.cards.toSorted((a: any, b: any) => b.move - a.move)[0] }];
  });
  expect(view.winnerIds).toHaveLength(1);
  expect((await execute('getResult', view.id)).winnerIds).toEqual(view.winnerIds);
}, 300_000);

test('a die', async () => {
  const { id } = await execute('newDie');
  expect([1, 2, 3, 4, 5, 6]).toContain((await execute('rollDie', id)).value);
});

test.each(['newDiceGame', 'newMultiplayerDiceGame'])('%s', async (creation) => {
  const view = await playToTheEnd(creation);
  expect(view).toMatchObject({ status: 'finished', roundsPlayed: view.rounds });
});

test('Pig', async () => {
  const view = await playToTheEnd('newPigGame', ({ pot }) => [pot >= 10 ? 'hold' : 'roll']);
  expect(view.players[view.winnerIds[0]].score).toBeGreaterThanOrEqual(view.goal);
});

test('the admin stays authorized over a reload, and downloads the CSV with its byte-order mark', async () => {
  await page.getByText('referee admin-token').first().waitFor();
  await button(page, 'Authorize').click();
  await page.locator('.modal-ux input').fill(site.server.adminToken);
  await page.locator('.modal-ux .authorize').click();
  await page.reload();
  const operation = page.locator('.opblock[id$="-exportGames"]');
  await operation.locator('.opblock-summary-control').click();
  await operation.getByText('"token-required"').waitFor();
  await button(operation, 'Try it out').click();
  await button(operation, 'Execute').click();
  const [download] = await Promise.all([page.waitForEvent('download'), operation.getByText('Download file').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFFgameId,/);
});

test.each(['', '?after=99'])("a browser's EventSource on a finished game stops by itself %s", async (query) => {
  const bots = ['Åsa', 'Łukasz'].map((name) => ({ name, bot: 'holdAt20' }));
  const { id } = await site.server.create('pig-games', { players: bots, goal: 5, seed: 42 });
  const ends = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const source = new EventSource(url);
        let count = 0;
        source.addEventListener('end', () => ++count > 1 && resolve(count));
        source.onerror = () => source.readyState === source.CLOSED && resolve(count);
      }),
    `/v1/games/${id}/stream${query}`,
  );
  expect(ends).toBe(1);
});
