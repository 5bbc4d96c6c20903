import { GameClient } from '../../src/web/game/gameClient';
import { refusalOf } from '../../src/web/game/gameState';
import { useApi } from '../support/api';
import { players, playOn } from '../support/client';
import { until } from '../support/until';

const api = useApi();
const clients: GameClient[] = [];
const realFetch = fetch;
beforeAll(() => {
  jest.spyOn(globalThis, 'fetch').mockImplementation((path, options) => realFetch(`${api.url}/${path}`, options));
});
// A client's last pause between two reads would outlast the tests.
jest.mock('../../src/web/api/request', () => ({
  ...jest.requireActual('../../src/web/api/request'),
  pause: (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds).unref()),
}));
afterEach(() => clients.splice(0).forEach((client) => client.leave()));

/** A table that has loaded the game, and hears nothing more of it until it acts or connects. */
async function tableOf({ game: kind, id }: any, token?: string) {
  const client = new GameClient({ kind, id, role: { as: 'everyone' } }, token);
  clients.push(client);
  void client.connect();
  client.disconnect();
  await until(() => client.state.loaded);
  return client;
}

const switchClock = ({ id }: any, to: string) => api.post(`/v1/games/${id}/clock/${to}`);

test('a card that only the clock has overtaken is played, once', async () => {
  const game = await playOn(api, await api.create('turtle-games', { players, turnSeconds: 600 }), 1);
  const table = await tableOf(game);
  for (const to of ['pause', 'resume', 'pause']) await switchClock(game, to);
  const after = await table.act('makeMove', { card: game.player.cards[0] });
  expect(after).toMatchObject({ version: game.version + 4, trashCardCount: 1, clockState: 'paused' });
  expect(refusalOf(table.state)).toBeUndefined();
});

test('a move that another has overtaken is not played, and the table says so until the next move', async () => {
  const game = await api.create('pig-games', { players, seed: 42, turnSeconds: 600 });
  const table = await tableOf(game);
  await switchClock(game, 'pause');
  await api.post(`${game.path}/roll`);
  expect(await table.act('roll')).toBeUndefined();
  expect(refusalOf(table.state)).toMatch(/^Your move was not played/);

  void table.connect();
  await switchClock(game, 'resume');
  await until(() => table.state.view?.version === 3);
  expect(refusalOf(table.state)).toMatch(/^Your move was not played/);
  await api.post(`${game.path}/roll`);
  await until(() => table.state.view?.version === 4);
  expect(refusalOf(table.state)).toBeUndefined();
});

test.each([1, 3])('two seats that roll together roll one of %i rounds, and neither is told off', async (rounds) => {
  const game = await api.create('multiplayer-dice-games', { players, rounds, access: 'seats' });
  const tables = [await tableOf(game, game.tokens.seats[0]), await tableOf(game, game.tokens.seats[1])];
  await Promise.all(tables.map((table) => table.act('takeTurn')));
  expect(tables.map(({ state }) => [state.steps.at(-1)!.scene.round, refusalOf(state)])).toEqual([
    [1, undefined],
    [1, undefined],
  ]);
});
