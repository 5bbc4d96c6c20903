import { GameWriter } from '../../src/storage/gameWriter';
import { openDatabase } from '../../src/storage/openDatabase';
import { useApi } from '../support/api';
import { outcome } from '../support/client';
import { logRow } from '../support/storage';

const api = useApi();

test('a game takes 100,000 actions, and can then only be read', async () => {
  const die = await api.create('dice', {});
  await api.restart(async () => {
    const database = await openDatabase(api.databaseUrl);
    await new GameWriter(database).commit({ gameId: die.id, actions: [logRow(99_999)] });
    await database.close();
  });
  const roll = (key: string) => api.post(`${die.path}/rolls`, {}, { key });
  expect([await roll('last'), await roll('one more'), await roll('last')].map(outcome)).toEqual([
    '200',
    '409 game-too-long',
    '200',
  ]);
  expect((await api.get(`/v1/games/${die.id}/events?after=100000`)).body.events).toMatchObject([{ version: 100_000 }]);
});
