import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';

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

test.each([101, 200, 300])('with a goal of %i, keepPace is recommended only if it would be accepted', async (goal) => {
  const answerTo = (bot: string) => api.post('/v1/pig-games', { players: [players[0], ...bots(bot)], goal });
  const [refusal, instead] = [await answerTo('optimal'), await answerTo('keepPace')];
  expect([refusal.status, refusal.body.detail.includes('keepPace')]).toEqual([422, instead.ok]);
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
