import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { eventually, useBrowser } from '../support/browser';
import { players } from '../support/client';

const site = useBrowser();

let page: Page;

/** Opens the page and sends a creation's example. The other sections are folded, as each click redraws all that is open. */
async function createExample(operationId: string) {
  page = await site.visit('/docs', { viewport: { width: 1280, height: 1000 } });
  await page.locator('.opblock').first().waitFor();
  await page
    .locator(`.opblock-tag-section:not(:has([id$="-${operationId}"])) .opblock-tag`)
    .evaluateAll((headings) => headings.forEach((heading: any) => heading.click()));
  return execute(operationId);
}

/** Clicks through one operation, and reads its answer off the page. With no `body`, the example is sent. */
async function execute(operationId: string, id?: string, body?: object) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  // By class, as finding a role is slow on a page of this size.
  const run = operation.locator('button.execute');
  await operation.waitFor();
  if ((await run.count()) === 0) {
    await operation.locator('.opblock-summary-control').click();
    await operation.locator('button.try-out__btn').click();
    if (id) await operation.getByPlaceholder('id', { exact: true }).fill(id);
  }
  if (body) await operation.locator('textarea.body-param__text').fill(JSON.stringify(body));
  const [response] = await Promise.all([page.waitForResponse('**/v1/**'), run.click()]);
  const answer = await response.json();
  expect([response.ok(), answer.detail]).toEqual([true, undefined]);
  const shown = operation.locator('.live-responses-table .highlight-code code');
  await eventually(async () => JSON.parse((await shown.textContent())!), answer);
  return answer;
}

/** Does what `legalActions` says, as the page's introduction advises. */
async function playToTheEnd(created: any, choose = (view: any): [string, object?] => [view.legalActions[0]]) {
  let view = created;
  while (view.status === 'playing') {
    const [operationId, body] = choose(view);
    view = await execute(operationId, view.id, body);
  }
  return view;
}

test('Speeding Turtles', async () => {
  const example = await createExample('newGame');
  // A race of two moves, the first of them with the example's card.
  const short = await execute('newGame', undefined, { players, fieldCount: 4, seed: 1 });
  const { cards: exampleHand } = example.player;
  const view = await playToTheEnd(short, ({ legalActions: [action], player, trashCardCount, events }) => {
    if (action === 'newRound' && trashCardCount === 1) expect(exampleHand).toContainEqual(events[0].card);
    if (action !== 'makeMove' || trashCardCount === 0) return [action];
    return [action, { card: player.cards.toSorted((a: any, b: any) => b.move - a.move)[0] }];
  });
  expect(view.winnerIds).toHaveLength(1);
  expect((await execute('getResult', view.id)).winnerIds).toEqual(view.winnerIds);
});

test('a die', async () => {
  const { id } = await createExample('newDie');
  expect([1, 2, 3, 4, 5, 6]).toContain((await execute('rollDie', id)).value);
});

test.each(['newDiceGame', 'newMultiplayerDiceGame'])('%s', async (creation) => {
  const view = await playToTheEnd(await createExample(creation));
  expect(view).toMatchObject({ status: 'finished', roundsPlayed: view.rounds });
});

test('Pig', async () => {
  await createExample('newPigGame');
  const short = await execute('newPigGame', undefined, { players, goal: 7, seed: 42 });
  const view = await playToTheEnd(short, ({ pot, goal }) => [pot >= goal ? 'hold' : 'roll']);
  expect(view.players[view.winnerIds[0]].score).toBeGreaterThanOrEqual(view.goal);
});

test('the admin stays authorized over a reload, and downloads the CSV with its byte-order mark', async () => {
  page = await site.visit('/docs');
  await page.getByText('referee admin-token').first().waitFor();
  await page.locator('.auth-wrapper .authorize').click();
  await page.locator('.modal-ux input').fill(site.server.adminToken);
  await page.locator('.modal-ux .authorize').click();
  await page.reload();
  const operation = page.locator('.opblock[id$="-exportGames"]');
  await operation.locator('.opblock-summary-control').click();
  await operation.getByText('"token-required"').waitFor();
  await operation.locator('button.try-out__btn').click();
  await operation.locator('button.execute').click();
  const [download] = await Promise.all([page.waitForEvent('download'), operation.getByText('Download file').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFFgameId,/);
});

test.each(['', '?after=99'])("a browser's EventSource on a finished game stops by itself %s", async (query) => {
  const bots = ['Åsa', 'Łukasz'].map((name) => ({ name, bot: 'holdAt20' }));
  const { id } = await site.server.create('pig-games', { players: bots, goal: 5, seed: 42 });
  page = await site.visit('/');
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
