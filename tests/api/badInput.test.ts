import { DECK } from '../../src/rules/turtles/card';
import { admin, useApi } from '../support/api';
import { outcome, players } from '../support/client';

const api = useApi();
const crowd = (count: number) => Array.from({ length: count }, (_, id) => ({ name: `p${id}` }));
const named = (name: unknown) => ({ players: [{ name }, players[1]] });

test.each<[string, unknown, string, RegExp]>([
  ['dice', { sides: '6' }, 'sides', /whole number, not the text "6"/],
  ['dice', { sides: 6.5 }, 'sides', /whole number/],
  ['dice', { sides: null }, 'sides', /not null/],
  ['dice', { sides: 1 }, 'sides', /at least 2/],
  ['dice', { sides: 1_000_001 }, 'sides', /at most 1000000/],
  ['dice', { side: 6 }, 'side', /known ones are: .*sides/],
  ['dice', { access: 'open' }, 'access', /not known/],
  ['dice', { rolls: [1, 7] }, 'rolls[1]', /1 to 6/],
  ['dice', { rolls: Array(10_001).fill(1) }, 'rolls', /at most 10000/],
  ['dice', { rolls: [1], seed: 1 }, 'seed', /rolls/],
  ['dice', { seed: 2 ** 53 }, 'seed', /low 48 bits/],
  ['dice', { seed: -(2 ** 63) }, 'seed', /low 48 bits/],
  ['dice', { label: 'a\nb' }, 'label', /control/],
  ['dice', [], '', /an object, not a list/],
  ['dice', JSON.parse('{"__proto__": {}}'), '__proto__', /not known/],
  ['dice-games', { player: players[0] }, 'rounds', /required/],
  ['dice-games', { player: players[0], rounds: 10_001 }, 'rounds', /at most/],
  ['dice-games', { player: { name: 'a', bot: 'random' }, rounds: 1 }, 'player.bot', /not known/],
  ['multiplayer-dice-games', { players: crowd(101), rounds: 1 }, 'players', /at most 100/],
  ['multiplayer-dice-games', { players, rounds: 1, dice: 101 }, 'dice', /at most 100/],
  ['multiplayer-dice-games', { players: crowd(11), rounds: 1, dice: 91 }, 'dice', /1001 dice/],
  ['pig-games', { players: crowd(1) }, 'players', /at least 2/],
  ['pig-games', { players: ['a', 'b'] }, 'players[0]', /an object/],
  ['pig-games', named(''), 'players[0].name', /empty/],
  ['pig-games', named('x'.repeat(101)), 'players[0].name', /at most 100/],
  ['pig-games', named('a\u0000'), 'players[0].name', /control/],
  ['pig-games', named('a\ud800'), 'players[0].name', /lone surrogate/],
  ['pig-games', { players, goal: 0 }, 'goal', /at least 1/],
  ['pig-games', { players, access: 'seats', seed: 1 }, 'seed', /seats/],
  ['pig-games', { players, turnSeconds: 86_401 }, 'turnSeconds', /at most/],
  ['pig-games', { players, turnSeconds: 5, goal: 201 }, 'goal', /at most 200/],
  ['pig-games', { players, turnSeconds: 5, rolls: [2] }, 'rolls', /bot or a clock/],
  ['pig-games', { players: [...crowd(6), { name: 'b', bot: 'random' }] }, 'players', /at most 6/],
  ['turtle-games', { players: crowd(6) }, 'players', /at most 5/],
  ['turtle-games', { players, fieldCount: 3 }, 'fieldCount', /at least 4/],
  ['turtle-games', { players, pointTo: ['lastMover'] }, 'pointTo', /one of lastMover, turtleOwner/],
  ['turtle-games', { players, pointTo: { toString: 1 } }, 'pointTo', /not an object/],
  ['turtle-games', { players, deck: DECK }, 'playingOrder', /required/],
  ['turtle-games', { players, playingOrder: [0, 1] }, 'deck', /required/],
  ['turtle-games', { players, deck: DECK, playingOrder: [1, 1] }, 'playingOrder', /each player id once/],
  ['turtle-games', { players, deck: DECK.slice(1), playingOrder: [0, 1] }, 'deck', /at least 40/],
  [
    'turtle-games',
    { players, deck: DECK.with(0, DECK[1]!), playingOrder: [0, 1] },
    'deck',
    /1 of YELLOW -2, 3 of BLUE -2/,
  ],
])('bad body %# for %s names its field, and creates nothing', async (collection, body, path, message) => {
  const answer = await api.post(`/v1/${collection}`, body);
  expect(outcome(answer)).toBe('422 invalid-request');
  expect(answer.body.errors[0]).toEqual({ path, message: expect.stringMatching(message) });
  expect((await api.get('/v1/games', admin)).body.games).toEqual([]);
});

test.each([
  'limit=0',
  'limit=1001',
  'limit=1.5',
  'limit=1&limit=2',
  'after=-1',
  'after=1e3',
  'after=',
  'wait=61',
  'affter=1',
  'after=%C5',
])('the query %s is refused', async (query) => {
  expect(outcome(await api.get(`/v1/games/any/events?${query}`))).toBe('422 invalid-request');
});

test('faults answer in the order parsing, shape, game, token, key, version, turn, rules', async () => {
  const game = await api.create('pig-games', { players, access: 'seats', rolls: [1] });
  const [first, second] = game.tokens.seats;
  await api.post(`${game.path}/roll`, {}, { token: first, key: 'used' });
  const hold = `${game.path}/hold`;
  const stale = { expectedVersion: 0 };
  const answers = [
    await api.post('/v1/pig-games/none/hold', Buffer.from('{')),
    await api.post('/v1/pig-games/none/hold', { expectedVersion: 'x' }),
    await api.post('/v1/pig-games/none/hold', stale, { token: 'wrong' }),
    await api.post(hold, stale, { token: 'wrong', key: 'used' }),
    await api.post(hold, stale, { token: first, key: 'used' }),
    await api.post(hold, stale, { token: first }),
    await api.post(hold, {}, { token: first }),
    await api.post(hold, {}, { token: second }),
  ];
  expect(answers.map(outcome)).toEqual([
    '400 malformed-json',
    '422 invalid-request',
    '404 game-not-found',
    '401 bad-token',
    '422 idempotency-key-reused',
    '409 stale-version',
    '403 not-your-turn',
    '409 must-roll-first',
  ]);
});

test.each([
  '/nothing',
  '/v1/pig-games//roll',
  '/v1/pig-games/%E0%A4%A',
  '/docs/nothing.js',
  '/docs/package.json',
  '/%00',
])('%s is no route', async (url) => {
  const answer = await api.get(url);
  expect([outcome(answer), answer.headers['access-control-allow-origin']]).toEqual(['404 route-not-found', '*']);
});

test('a wrong method names the right one', async () => {
  const answer = await api.get('/v1/pig-games/any/roll');
  expect([outcome(answer), answer.headers.allow]).toEqual(['405 method-not-allowed', 'POST']);
});

test('a body past 256 KB is refused', async () => {
  expect(outcome(await api.post('/v1/dice', Buffer.alloc(256 * 1024, ' ')))).toBe('201');
  expect(outcome(await api.post('/v1/dice', Buffer.alloc(256 * 1024 + 1, ' ')))).toBe('413 too-large');
});

test('deep nesting is no crash', async () => {
  expect(outcome(await api.post('/v1/dice', Buffer.from('['.repeat(100_000))))).toBe('400 malformed-json');
  const deep = Buffer.from(`{"sides":${'['.repeat(100_000)}${']'.repeat(100_000)}}`);
  expect(outcome(await api.post('/v1/dice', deep))).toBe('422 invalid-request');
});
