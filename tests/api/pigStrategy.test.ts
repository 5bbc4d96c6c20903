import { once } from 'node:events';
import { range } from '../../src/rules/lists';
import { PigWorkers } from '../../src/services/pigWorkers/pigWorkers';
import { admin, useApi } from '../support/api';
import { outcome } from '../support/client';
import { until } from '../support/until';

const api = useApi();
const TOURNAMENTS = '/v1/pig/tournaments';
const many = { entries: range(300).map((index) => ({ holdAt: 1 + (index % 50) })) };

const inStatus = (path: string, status: string) =>
  until(async () => {
    const { body } = await api.get(path);
    return body.status === status && body;
  });

test('advice follows the solution, for lower goals too', async () => {
  const advice = async (query: string) => (await api.get(`/v1/pig/advice?${query}`)).body;
  expect((await advice('score=41&opponentScore=49&pot=22')).action).toBe('hold');
  expect((await advice('score=0&opponentScore=0&pot=0&goal=50')).winProbability).toBeCloseTo(0.546150844, 8);
  expect((await advice('score=0&opponentScore=0&pot=0&goal=101')).code).toBe('invalid-request');
});

test('an evaluation is exact', async () => {
  const { body } = await api.post('/v1/pig/evaluations', {
    strategy: { builtIn: 'optimal' },
    opponent: { holdAt: 20 },
  });
  expect(body).toMatchObject({
    whenFirst: expect.closeTo(0.571498, 5),
    winProbability: expect.closeTo(0.53992, 5),
    costliestMistakes: [],
  });
});

test('a tournament is ranked, kept, readable by anyone and deleted by the admin', async () => {
  const entries = [
    { name: 'a', holdAt: 20 },
    { name: 'best', builtIn: 'optimal' },
    { name: 'twin', holdAt: 20 },
  ];
  expect(outcome(await api.post(TOURNAMENTS, { entries }))).toBe('401 token-required');
  const path = (await api.post(TOURNAMENTS, { entries }, admin)).headers.location!;
  const finished = await inStatus(path, 'finished');
  expect(finished.ranking.map(({ rank, name, wins }: any) => [rank, name, wins])).toEqual([
    [1, 'best', 2],
    [2, 'a', 0],
    [2, 'twin', 0],
  ]);
  await api.restart();
  expect((await api.get(path)).body).toEqual(finished);
  expect([await api.delete(path), await api.delete(path, admin), await api.get(path)].map(outcome)).toEqual([
    '401 token-required',
    '204',
    '404 tournament-not-found',
  ]);
});

test('every malformed entry is refused by name', async () => {
  const entries = [{ holdAt: 20 }, { name: 'Łukasz', holdAt: 2.5 }, 7];
  expect((await api.post(TOURNAMENTS, { entries }, admin)).body.errors).toEqual([
    {
      path: 'entries[1].holdAt',
      message: '"Łukasz": entries[1].holdAt must be a whole number of 0 or more, but it is 2.5.',
    },
    { path: 'entries[2]', message: 'entries[2] must be an object such as {"holdAt": 20}, but it is 7.' },
  ]);
});

test.each([[[{ holdAt: 1 }]], [[...many.entries, { holdAt: 1 }]], [undefined], [{}]])(
  'a tournament takes a list of 2 to 300 entries %#',
  async (entries) => {
    expect((await api.post(TOURNAMENTS, { entries }, admin)).body.errors).toMatchObject([{ path: 'entries' }]);
  },
);

test("a stranger's large body is turned away unread", async () => {
  expect(outcome(await api.post(TOURNAMENTS, Buffer.alloc(300_000, '{')))).toBe('401 token-required');
});

test('a body too large for the request thread is read like any other', async () => {
  const send = (text: string) => api.post(TOURNAMENTS, Buffer.from(text.padEnd(9e6)), admin);
  const accepted = await send('{"entries": [{"name": "Łukasz", "holdAt": 1}, {"holdAt": 2}]}');
  expect(outcome(accepted)).toBe('202');
  expect(outcome(await send('{"entries": [}'))).toBe('400 malformed-json');
  expect(outcome(await send('['.repeat(1e6) + ']'.repeat(1e6)))).toBe('422 invalid-request');
  expect((await inStatus(accepted.headers.location!, 'finished')).ranking).toHaveLength(2);
});

test('a tournament cut off by a restart is run again', async () => {
  const runs = jest.spyOn(PigWorkers.prototype, 'tournament').mockImplementationOnce(async (_entries, options) => {
    await once(options!.signal!, 'abort');
    throw options!.signal!.reason;
  });
  const path = (await api.post(TOURNAMENTS, { entries: many.entries.slice(0, 5) }, admin)).headers.location!;
  await until(() => runs.mock.calls.length === 1);
  await api.restart();
  expect((await inStatus(path, 'finished')).ranking).toHaveLength(5);
  expect(runs).toHaveBeenCalledTimes(2);
});

test('the queue is bounded, and deleting makes room', async () => {
  const answers = await Promise.all(range(14).map(() => api.post(TOURNAMENTS, many, admin)));
  expect(new Set(answers.map(outcome))).toEqual(new Set(['202', '503 busy']));
  for (const { headers } of answers) if (headers.location) await api.delete(headers.location, admin);
  await inStatus(
    (await api.post(TOURNAMENTS, { entries: many.entries.slice(0, 2) }, admin)).headers.location!,
    'finished',
  );
});
