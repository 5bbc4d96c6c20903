import { admin, useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';

const api = useApi();
const seated = (collection: string, body: object = {}) => api.create(collection, { players, access: 'seats', ...body });

test('a seat acts only on its own turn, the host on any, and a spectator never', async () => {
  const { path, tokens } = await seated('pig-games', { rolls: [1, 1, 1] });
  const roll = async (token?: string) => outcome(await api.post(`${path}/roll`, {}, { token }));
  const stranger = (await seated('pig-games')).tokens.host;
  expect([await roll(), await roll(stranger), await roll(tokens.seats[1])]).toEqual([
    '401 token-required',
    '401 bad-token',
    '403 not-your-turn',
  ]);
  expect([await roll(tokens.seats[0]), await roll(tokens.seats[1]), await roll(tokens.host)]).toEqual([
    '200',
    '200',
    '200',
  ]);
});

test('a seat sees its own hand, the host the current one, and a spectator none', async () => {
  const { path, tokens, currentPlayerId } = await seated('turtle-games');
  const views = await Promise.all([...tokens.seats, tokens.host, undefined].map((token) => api.get(path, { token })));
  expect(views.map(({ body }) => body.player?.id)).toEqual([0, 1, currentPlayerId, undefined]);
  expect(views.map(({ body }) => body.tokens)).toEqual(views.map(() => undefined));
});

test('once a race is run, any seat may call newRound, winGame and newRace', async () => {
  const game = await seated('turtle-games', { fieldCount: 4 });
  let view = game;
  while (view.phase !== 'awaitingWin') view = await playOn(api, view, 1, { token: game.tokens.host });
  const token = game.tokens.seats[1 - view.currentPlayerId];
  for (const route of ['rounds', 'win', 'races'])
    expect(outcome(await api.post(`${game.path}/${route}`, {}, { token }))).toBe('200');
});

test('an open game ignores a token', async () => {
  const { path } = await api.create('pig-games', { players });
  expect(outcome(await api.post(`${path}/roll`, {}, { token: 'of-another-game' }))).toBe('200');
});

test('deleting needs nothing when open, the host with seats, and the admin with a label', async () => {
  const attempts = async ({ id }: { id: string }, ...tokens: (string | undefined)[]) => {
    const outcomes = [];
    for (const token of tokens) outcomes.push(outcome(await api.delete(`/v1/games/${id}`, { token })));
    return outcomes;
  };
  expect(await attempts(await api.create('dice', {}), undefined, undefined)).toEqual(['204', '404 game-not-found']);

  const game = await seated('pig-games');
  expect(await attempts(game, undefined, game.tokens.seats[0], game.tokens.host)).toEqual([
    '401 token-required',
    '403 forbidden',
    '204',
  ]);
  expect(outcome(await api.get(game.path))).toBe('404 game-not-found');

  const marked = await seated('pig-games', { label: 'lab' });
  expect(await attempts(marked, undefined, 'guess', marked.tokens.host, admin.token)).toEqual([
    '401 token-required',
    '401 bad-token',
    '403 forbidden',
    '204',
  ]);
});

test('the log holds no token, key, id, name or label', async () => {
  const game = await seated('pig-games', { label: 'student-17' });
  await api.post(`${game.path}/hold`, {}, { token: game.tokens.seats[0], key: 'a-private-key' });
  await api.get('/v1/games?label=student-17', admin);
  const log = api.logged.join('');
  expect(log).toContain('"operation":"hold","status":409,"code":"must-roll-first"');
  for (const secret of [
    game.id,
    game.tokens.host,
    ...game.tokens.seats,
    admin.token,
    'a-private-key',
    'student-17',
    'Åsa',
  ]) {
    expect(log).not.toContain(secret);
  }
});
