import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';
import { openStream } from '../support/stream';
import { until } from '../support/until';

const api = useApi();
const bots = (...kinds: string[]) => kinds.map((bot) => ({ name: bot, bot }));
const eventsOf = async ({ id }: { id: string }) => (await api.get(`/v1/games/${id}/events`)).body.events;
const passesCheck = async ({ id }: { id: string }) => {
  const traces = [(await api.get(`/v1/games/${id}/trace`)).body];
  return (await api.post('/v1/checks', { traces, strict: true })).body.passed;
};

test.each<[string, string[], object]>([
  ['pig-games', ['random', 'holdAt20', 'keepPace'], { status: 'finished' }],
  ['pig-games', ['optimal', 'random'], { status: 'finished' }],
  ['turtle-games', ['random', 'smart', 'random'], { phase: 'awaitingWin' }],
])('%s of %j is played out when created, and repeats with its seed', async (collection, kinds, end) => {
  const body = { players: bots(...kinds), seed: 11 };
  const game = await api.create(collection, body);
  expect(game).toMatchObject(end);
  expect([await eventsOf(game), (await api.create(collection, body)).events]).toEqual([game.events, game.events]);
  expect(await passesCheck(game)).toBe(true);
});

test("a bot's choices leave the game's own chance alone", async () => {
  const { events } = await api.create('pig-games', { players: bots('random', 'random'), seed: 5 });
  const rolls = events.flatMap((event: any) => event.rolls ?? []);
  const java = JavaRandom.fromSeed(5);
  expect(rolls).toEqual(rolls.map(() => java.nextInt(6) + 1));
});

test('a bot plays within the request that passes it the turn, which a retry does not repeat', async () => {
  const game = await api.create('pig-games', { players: [players[0], ...bots('holdAt20')], seed: 42 });
  await api.post(`${game.path}/roll`);
  const hold = () => api.post(`${game.path}/hold`, {}, { key: 'k' });
  const { body } = await hold();
  expect(body).toMatchObject({
    version: 4,
    currentPlayerId: 0,
    players: [{ score: 3 }, { score: 0, bot: 'holdAt20' }],
  });
  expect(body.events.map((event: any) => event.type)).toEqual(['held', 'rolled', 'rolled', 'busted']);
  expect((await hold()).body).toEqual(body);
});

test('a person can race a bot to the end', async () => {
  const game = await api.create('turtle-games', { players: [...bots('smart'), players[0]] });
  expect((await playOn(api, game)).status).toBe('finished');
});

test('optimal is refused where it is not defined', async () => {
  for (const body of [
    { players: bots('optimal', 'random', 'random') },
    { players: bots('optimal', 'random'), goal: 101 },
  ]) {
    const answer = await api.post('/v1/pig-games', body);
    expect([outcome(answer), answer.body.detail]).toEqual([
      '422 invalid-request',
      expect.stringContaining('The optimal bot needs'),
    ]);
  }
});

describe('a turn clock', () => {
  test('runs for a whole turn, and stops at the end', async () => {
    const game = await api.create('pig-games', { players, goal: 7, seed: 42, turnSeconds: 3600 });
    expect(Math.round((Date.parse(game.deadline) - Date.now()) / 600_000)).toBe(6);
    await api.post(`${game.path}/roll`);
    expect((await api.post(`${game.path}/roll`)).body.deadline).toBe(game.deadline);
    expect((await api.post(`${game.path}/hold`)).body).not.toHaveProperty('deadline');
  });

  test('has a bot play one turn each time it runs out, and says so', async () => {
    const game = await api.create('turtle-games', { players, turnSeconds: 1, fieldCount: 20 });
    const stream = await openStream(api.url, game.id);
    await stream.reached(8);
    await api.delete(`/v1/games/${game.id}`);
    const turnOf = (playerId: number) =>
      ['timedOut', 'roundStarted', 'turtleMoved'].map((type) => ({ type, playerId }));
    expect(stream.events().slice(2, 8)).toMatchObject(game.playingOrder.flatMap(turnOf));
  });

  test('runs out across a restart', async () => {
    const game = await api.create('pig-games', { players, goal: 7, seed: 42, turnSeconds: 1 });
    await api.restart(() => until(() => Date.now() > Date.parse(game.deadline)));
    await until(async () => (await api.get(game.path)).body.status === 'finished');
    expect((await eventsOf(game)).map((event: any) => event.type).join()).toBe(
      'created,timedOut,rolled,rolled,held,gameOver',
    );
    expect(await passesCheck(game)).toBe(true);
  });
});
