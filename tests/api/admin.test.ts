import { range } from '../../src/rules/lists';
import { admin, useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';

const api = useApi();
const list = async (query: string) => (await api.get(`/v1/games?${query}`, admin)).body;

test.each([
  ['get', '/v1/games'],
  ['get', '/v1/games.csv'],
  ['get', '/metrics'],
  ['delete', '/v1/games?label=x'],
] as const)('%s %s needs the admin token', async (method, url) => {
  expect(outcome(await api.call(method, url))).toBe('401 token-required');
  expect(outcome(await api.call(method, url, undefined, { token: `${admin.token}x` }))).toBe('401 bad-token');
});

test('a listing shows current scores and rigged chance, and filters', async () => {
  const label = "Åsa's % lab";
  const won = await playOn(api, await api.create('pig-games', { players, goal: 12, rolls: [6, 6], label }));
  const going = await playOn(api, await api.create('multiplayer-dice-games', { players, rounds: 2, label }), 1);
  await api.create('dice', { label: 'other' });
  const byLabel = `label=${encodeURIComponent(label)}`;
  expect(await list(byLabel)).toMatchObject({
    games: [
      {
        id: won.id,
        status: 'finished',
        randomness: 'scripted',
        settings: { goal: 12 },
        players: won.players,
        winnerIds: [0],
      },
      { id: going.id, status: 'playing', randomness: 'secure', players: going.players },
    ],
  });
  expect((await list(`${byLabel}&status=finished`)).games).toMatchObject([{ id: won.id }]);
  expect((await list(`${byLabel}&game=multiplayerDiceGame`)).games).toMatchObject([{ id: going.id }]);
});

test('a turtle game is listed as playing again after newRace', async () => {
  const game = await playOn(api, await api.create('turtle-games', { players, fieldCount: 4, label: 'races' }));
  expect((await list('label=races&status=finished')).games).toHaveLength(1);
  await api.post(`${game.path}/races`);
  expect((await list('label=races&status=finished')).games).toHaveLength(0);
});

test('pages, the export and the erasure each cover every game once', async () => {
  const kept = await api.create('dice', { label: 'kept' });
  const created = await Promise.all(range(210).map(() => api.create('dice', { label: 'many' })));
  const ids = created.map((die) => die.id).sort();
  const first = await list('label=many&limit=105');
  const second = await list(`label=many&limit=105&cursor=${first.next}`);
  expect([[...first.games, ...second.games].map((game) => game.id), second.next]).toEqual([ids, undefined]);

  const rows = (await api.get('/v1/games.csv?label=many', admin)).text.trim().split('\r\n');
  const forExcel = (await api.get('/v1/games.csv?label=many&semicolons=true', admin)).text.trim().split('\r\n');
  expect(forExcel).toEqual(rows.map((row) => row.replaceAll(',', ';')));
  expect(rows.slice(1).map((row) => row.split(',')[0])).toEqual(ids);

  expect(outcome(await api.delete('/v1/games', admin))).toBe('422 invalid-request');
  expect(outcome(await api.delete('/v1/games?label=many&dryrun=true', admin))).toBe('422 invalid-request');
  expect((await api.delete('/v1/games?label=many&dryRun=true', admin)).body).toEqual({ deleted: 210 });
  expect((await api.delete('/v1/games?label=many', admin)).body).toEqual({ deleted: 210 });
  expect([(await list('label=many')).games, outcome(await api.get(created[0].path))]).toEqual([
    [],
    '404 game-not-found',
  ]);
  expect(outcome(await api.post(`${kept.path}/rolls`))).toBe('200');
});

test('the export opens in Excel, and no name is a formula', async () => {
  const names = ['Åsa "ł", jr', '=1+1', ' @SUM(A1)', 'a;-2'];
  await api.create('pig-games', { players: names.map((name) => ({ name })), label: '+csv' });
  const bytes = Buffer.from(
    await (
      await fetch(`${api.url}/v1/games.csv?label=%2Bcsv`, { headers: { Authorization: `Bearer ${admin.token}` } })
    ).arrayBuffer(),
  );
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  for (const cell of [`"Åsa ""ł"", jr"`, `'=1+1`, `' @SUM(A1)`, `"a;'-2"`, `'+csv`])
    expect(bytes.toString()).toContain(`,${cell},`);
});

test('the metrics count answers and refusals', async () => {
  await api.get('/v1/dice/none');
  const { text } = await api.get('/metrics', admin);
  expect(text).toContain('referee_request_duration_seconds_count{operation="getDie",status="404"}');
  expect(text).toContain('referee_problems_total{code="game-not-found"}');
});
