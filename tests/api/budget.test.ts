import { range } from '../../src/rules/lists';
import { StorageBudget } from '../../src/services/budget/storageBudget';
import { admin, useApi } from '../support/api';
import { outcome, players } from '../support/client';
import { until } from '../support/until';

type Api = ReturnType<typeof useApi>;

const bots = (count: number) => range(count).map((id) => ({ name: `Bot ${id}`, bot: 'random' }));
/** About 100 KB. */
const BOT_GAME = { players: bots(6), goal: 200, seed: 1 };
/** About 700 KB. */
const BOT_RACE = { players: bots(5), fieldCount: 20, seed: 3 };

async function createUntilRefused(api: Api, options = {}, each?: () => Promise<unknown>) {
  for (const created of range(200)) {
    const answer = await api.post('/v1/pig-games', { ...BOT_GAME, label: 'runaway' }, options);
    if (answer.status !== 201) return { created, answer };
    await each?.();
  }
  throw new Error('Nothing was refused');
}

describe('--write-limit', () => {
  const api = useApi({ writeLimit: 1, trustProxy: '1' });
  const from = (address: string) => ({ headers: { 'X-Forwarded-For': address } });

  test("stops one address's new games, and only later its moves", async () => {
    const student = from('2001:db8::1');
    const keyed = { ...student, key: 'a-key-of-16-letters' };
    const die = (await api.post('/v1/dice', {}, keyed)).body;
    const { created, answer } = await createUntilRefused(api, student);
    expect(outcome(answer)).toBe('429 write-limited');
    expect(Number(answer.headers['retry-after'])).toBeGreaterThan(1);
    expect((await api.get('/v1/games?label=runaway', admin)).body.games).toHaveLength(created);

    expect(outcome(await api.post('/v1/dice', {}, from('2001:db8::2')))).toBe('429 write-limited');
    expect(outcome(await api.post('/v1/dice', {}, from('192.0.2.7')))).toBe('201');
    expect((await api.post('/v1/dice', {}, keyed)).body.id).toBe(die.id);
    expect(outcome(await api.post(`/v1/dice/${die.id}/rolls`, {}, student))).toBe('200');
  });

  test("counts moves, and holds back the clocks of an address that has run out, but nobody else's", async () => {
    const [runaway, other] = [from('192.0.2.8'), from('192.0.2.9')];
    const clocked = { players, goal: 200, turnSeconds: 1 };
    const held = await api.create('pig-games', clocked, runaway);
    const going = await api.create('pig-games', clocked, other);
    await api.create('turtle-games', BOT_RACE, runaway);
    const crowd = { players: range(10).map((id) => ({ name: `${id}` })), dice: 100, sides: 1e6, rounds: 1000 };
    const { path } = await api.create('multiplayer-dice-games', crowd, from('192.0.2.10'));
    let answer;
    for (let turns = 0; turns < 500 && answer?.status !== 429; turns++)
      answer = await api.post(`${path}/turns`, {}, runaway);
    expect(outcome(answer!)).toBe('429 write-limited');

    const read = async (game: { path: string }) => (await api.get(game.path)).body;
    await until(async () => Date.parse((await read(held)).deadline) > Date.now() + 50_000);
    const { version } = await read(going);
    await until(async () => (await read(going)).version > version);
  });
});

describe('--max-storage', () => {
  const api = useApi({ maxStorage: 3 });
  const health = async () => (await api.get('/health')).body;
  const metric = async (name: string) =>
    Number(new RegExp(`^referee_storage_${name}_bytes (\\d+)`, 'm').exec((await api.get('/metrics', admin)).text)?.[1]);
  // An erasure measures at once.
  const measure = () => api.delete('/v1/games?label=none', admin);

  test('warns, then refuses new games while all else goes on, until an erasure makes room', async () => {
    const die = await api.create('dice', {});
    const race = await api.create('turtle-games', { ...BOT_RACE, label: 'runaway' });
    const levels = new Set();
    const { answer } = await createUntilRefused(api, {}, async () => {
      await measure();
      levels.add((await health()).storage);
    });
    expect(outcome(answer)).toBe('507 storage-full');
    expect([...levels]).toEqual([undefined, 'low', 'full']);
    expect(api.logged.join()).toMatch(/Storage is low.*Storage is full/s);
    expect(await metric('room')).toBe(0);
    expect((await metric('used')) / 2 ** 20).toBeCloseTo(2.5, 0);

    await api.restart();
    expect(outcome(await api.post('/v1/dice'))).toBe('507 storage-full');
    expect([outcome(await api.post(`${die.path}/rolls`)), outcome(await api.get(die.path))]).toEqual(['200', '200']);
    expect(outcome(await api.post(`${race.path}/win`))).toBe('200');
    expect(outcome(await api.post(`${race.path}/races`))).toBe('507 storage-full');

    expect(outcome(await api.delete('/v1/games?label=runaway', admin))).toBe('200');
    expect([await health(), outcome(await api.post('/v1/dice'))]).toEqual([{ status: 'ok' }, '201']);
  });

  test('holds against many games at once, though it measures while they wait to be written', async () => {
    const { admit } = StorageBudget.prototype;
    const admits = jest.spyOn(StorageBudget.prototype, 'admit').mockImplementation(function (client, bytes) {
      admit.call(this, client, bytes);
      if (bytes > 0) void this.measure();
    });
    const answers = await Promise.all(range(40).map(() => api.post('/v1/pig-games', BOT_GAME)));
    admits.mockRestore();
    expect(new Set(answers.map(outcome))).toEqual(new Set(['201', '507 storage-full']));
    await measure();
    expect(await metric('used')).toBeLessThan(3 * 2 ** 20);
  });
});
