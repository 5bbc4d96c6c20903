import { admin, useApi } from '../support/api';
import { outcome } from '../support/client';
import { until } from '../support/until';

const DAY_MS = 24 * 3600_000;

async function at<T>(time: number | string, work: () => Promise<T>) {
  const now = jest.spyOn(Date, 'now').mockReturnValue(new Date(time).getTime());
  return work().finally(() => now.mockRestore());
}

describe('before', () => {
  const api = useApi();
  const listed = async (query: string) =>
    (await api.get(`/v1/games?${query}`, admin)).body.games.map((game: { id: string }) => game.id);
  let [idle, labelled, resumed] = ['', '', ''];

  beforeAll(async () => {
    const create = async (body: object) => (await at('2020-06-29T23:30Z', () => api.create('dice', body))).id;
    [idle, labelled, resumed] = [await create({}), await create({ label: 'lab' }), await create({ label: 'lab' })];
    await api.post(`/v1/dice/${resumed}/rolls`);
    await api.create('dice', {});
  });

  test.each([
    ['2020-06-30', 2],
    ['2020-06-29', 0],
    ['2020-06-29T23:30:00.000Z', 0],
    ['2020-06-29t23:30:00.001z', 2],
    ['2020-06-29%2023:31', 2],
    ['2020-06-30T01:00:00%2B02:00', 0],
    ['2020-06-30T01:31+02:00', 2],
    ['2020-06-29T19:00-05:00', 2],
  ])('=%s lists %i games, by their last action', async (before, count) => {
    expect(await listed(`before=${before}`)).toEqual([idle, labelled].slice(0, count));
  });

  test.each(['', '30/6/2020', '2020-02-30', '2020-13-01', '2020-06-30T25:00', '2020', 'yesterday'])(
    '=%s erases nothing, and says what is wanted',
    async (before) => {
      expect((await api.delete(`/v1/games?before=${before}`, admin)).body).toMatchObject({
        code: 'invalid-request',
        errors: [{ path: 'before', message: expect.stringContaining('2026-06-30') }],
      });
    },
  );

  test('exports and erases, with or without a label', async () => {
    const rows = (await api.get('/v1/games.csv?before=2021-01-01', admin)).text.trim().split('\r\n');
    expect(rows.slice(1).map((row) => row.split(',')[0])).toEqual([idle, labelled]);
    const erase = async (query: string) =>
      (await api.delete(`/v1/games?before=2021-01-01${query}`, admin)).body.deleted;
    expect([await erase('&dryRun=true'), await erase('&label=lab'), await erase(''), await erase('')]).toEqual([
      2, 1, 1, 0,
    ]);
    expect(await listed('')).toEqual([resumed, expect.any(String)]);
  });
});

describe('--keep-days', () => {
  const settings: { keepDays?: number } = {};
  const api = useApi(settings);

  test('erases the games that have been idle for longer, and is off by default', async () => {
    const create = (daysAgo: number) => at(Date.now() - daysAgo * DAY_MS, () => api.create('dice', { label: 'lab' }));
    const games = [await create(999), await create(31), await create(29)];
    const outcomes = () => Promise.all(games.map(({ path }) => api.get(path).then(outcome)));
    await api.restart();
    expect(await outcomes()).toEqual(['200', '200', '200']);
    await api.restart(() => (settings.keepDays = 30));
    expect(await until(() => api.logged.find((line) => line.includes('Erased old games')))).toContain('"deleted":2');
    expect(await outcomes()).toEqual(['404 game-not-found', '404 game-not-found', '200']);
  });
});
