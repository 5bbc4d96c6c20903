import { useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';
import { referee } from '../support/command';

const api = useApi();
const bust = (pot: number) => ({
  game: 'pig',
  name: '<bust> & Åsa',
  setup: { players },
  steps: [
    { action: 'roll', rolls: [6], state: { pot: 6 } },
    { action: 'ROLL', rolls: [1], playerId: null, state: { pot } },
  ],
});

test('one bad trace does not spoil the others', async () => {
  const { body } = await api.post('/v1/checks', { traces: [bust(0), bust(7), 'nonsense', { game: 'chess' }] });
  expect(body).toMatchObject({
    passed: false,
    results: [
      { verdict: 'pass' },
      { verdict: 'fail', step: 2, expected: 0, actual: 7 },
      { verdict: 'invalid' },
      { verdict: 'invalid' },
    ],
  });
});

test('a required set counts each of its scenarios, in every format', async () => {
  const { scenarios } = (await api.get('/v1/scenarios?game=pig')).body;
  const request = { traces: [bust(0)], require: 'pig-1' };
  const { score, tests } = (await api.post('/v1/checks/gradescope', request)).body;
  expect([score, tests.filter((test: any) => test.max_score === 1).length]).toEqual([0, scenarios.length]);
  const { text } = await api.post('/v1/checks/junit', request);
  expect(text).toContain(`failures="${scenarios.length}"`);
  expect(text).toContain('&lt;bust&gt; &amp; Åsa');
  expect((await api.post('/v1/checks', { traces: [], require: 'pig-0' })).body.detail).toContain('pig-1');
});

test.each<[string, object]>([
  ['checks', { traces: [bust(7)] }],
  ['checks', { traces: [], strict: 'yes' }],
  ['checks/gradescope', { traces: [bust(0)], require: 'pig-1' }],
  ['checks/junit', { traces: [bust(7)] }],
])('a large body for %s, checked off the request thread, gets the same answer as a small one', async (route, body) => {
  const answer = async (length: number) => {
    const { status, type, text } = await api.post(`/v1/${route}`, Buffer.from(JSON.stringify(body).padEnd(length)));
    return { status, type, text };
  };
  expect(await answer(300_000)).toEqual(await answer(0));
});

test('a check takes up to 8 MB', async () => {
  const padded = (bytes: number) => api.post('/v1/checks/die', Buffer.from('{"sides":6,"rolls":[1,0]}'.padEnd(bytes)));
  expect((await padded(8 * 2 ** 20)).body.verdict).toBe('fail');
  expect(outcome(await padded(8 * 2 ** 20 + 1))).toBe('413 too-large');
});

test.each<[string, object]>([
  ['turtle-games', { players, fieldCount: 20, pointTo: 'turtleOwner', seed: 3 }],
  ['dice', { sides: 20 }],
  ['dice-games', { player: players[0], rounds: 9 }],
  ['multiplayer-dice-games', { players, rounds: 9, dice: 3 }],
  ['pig-games', { players }],
])('the trace of a game of %s has every action, and passes a strict check', async (collection, body) => {
  let game = await playOn(api, await api.create(collection, body), 210);
  if (game.phase === 'scored')
    game = await playOn(api, { ...(await api.post(`${game.path}/races`)).body, path: game.path }, 9);
  const trace = await api.get(`/v1/games/${game.id}/trace`);
  expect(trace.body.steps).toHaveLength(game.version);
  expect(referee(['check', '--strict'], { input: trace.text })).toMatchObject({ status: 0 });
});
