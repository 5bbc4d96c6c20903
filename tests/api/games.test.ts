import { DECK } from '../../src/rules/turtles/card';
import { useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';
import { card } from '../support/play';

const api = useApi();

const GAMES: [string, object][] = [
  ['turtle-games', { players }],
  ['dice-games', { player: players[0], rounds: 9 }],
  ['multiplayer-dice-games', { players, rounds: 9, dice: 2 }],
  ['pig-games', { players, goal: 60 }],
];

test.each(GAMES)('%s can be played to the end, and its events have no gaps', async (collection, body) => {
  const game = await api.create(collection, body);
  expect(game).toMatchObject({
    version: 0,
    status: 'playing',
    randomness: 'secure',
    path: `/v1/${collection}/${game.id}`,
  });

  const end = await playOn(api, game);
  const result = await api.get(`${game.path}/result`);
  expect(result.body).toMatchObject({ status: 'finished', winnerIds: end.winnerIds });
  expect(end.players).toMatchObject(result.body.players);

  const { events, next } = (await api.get(`/v1/games/${game.id}/events`)).body;
  expect(events.map((event: any) => event.seq)).toEqual(Array.from({ length: next }, (_, index) => index + 1));
  expect(events.slice(-end.events.length)).toEqual(end.events);
});

test.each([...GAMES, ['dice', {}] as [string, object]])(
  'a seeded game of %s plays the same across a restart',
  async (collection, body) => {
    const unbroken = await playOn(api, await api.create(collection, { ...body, seed: 7 }), 8);
    const paused = await playOn(api, await api.create(collection, { ...body, seed: 7 }), 3);
    await api.restart();
    expect({ ...(await api.get(paused.path)).body, path: paused.path }).toEqual({ ...paused, events: [] });
    expect(await playOn(api, paused, 5)).toEqual({ ...unbroken, id: paused.id, path: paused.path });
  },
);

test('a Pig view holds exactly the documented fields', async () => {
  const game = await api.create('pig-games', { players, seed: 42 });
  await api.post(`${game.path}/roll`);
  expect((await api.post(`${game.path}/roll`)).body).toEqual({
    id: game.id,
    game: 'pig',
    version: 2,
    status: 'playing',
    randomness: 'seeded',
    access: 'open',
    players: players.map((player, id) => ({ id, ...player, score: 0 })),
    currentPlayerId: 0,
    legalActions: ['roll', 'hold'],
    winnerIds: [],
    goal: 100,
    pot: 7,
    events: [
      { seq: 3, version: 2, type: 'rolled', playerId: 0, rolls: [4], pot: 7, text: 'Åsa rolls 4; the pot is 7.' },
    ],
  });
});

test('a scripted die gives its rolls, then refuses', async () => {
  const die = await api.create('dice', { sides: 20, rolls: [17] });
  expect(die).toMatchObject({ value: null, randomness: 'scripted' });
  expect((await api.post(`${die.path}/rolls`)).body.value).toBe(17);
  expect(outcome(await api.post(`${die.path}/rolls`))).toBe('409 script-exhausted');
});

test('a round that runs out of rolls midway changes nothing', async () => {
  const game = await api.create('multiplayer-dice-games', { players, rounds: 2, rolls: [1, 2, 3] });
  const { body } = await api.post(`${game.path}/turns`);
  expect(outcome(await api.post(`${game.path}/turns`))).toBe('409 script-exhausted');
  expect((await api.get(game.path)).body).toEqual({ ...body, events: [] });
});

test('a refused action does not advance a seeded game', async () => {
  const game = await api.create('dice-games', { player: players[0], rounds: 1, seed: 42 });
  const refused = await api.post(`${game.path}/guesses`, { guess: 7 });
  expect([outcome(refused), refused.body.errors[0].path]).toEqual(['422 invalid-request', 'guess']);
  expect((await api.post(`${game.path}/guesses`, { guess: 3 })).body.players[0].score).toBe(1);
  expect(outcome(await api.post(`${game.path}/guesses`, { guess: 3 }))).toBe('409 game-over');
});

test('with several dice, the guess is of their sum', async () => {
  const game = await api.create('dice-games', { player: players[0], rounds: 2, dice: 2, rolls: [6, 6, 3, 1] });
  const guess = (number: number) => api.post(`${game.path}/guesses`, { guess: number });
  for (const impossible of [1, 13]) expect((await guess(impossible)).body.detail).toContain('2 to 12');
  expect((await guess(12)).body).toMatchObject({ dice: 2, players: [{ score: 1 }], events: [{ rolls: [6, 6] }] });
  expect((await guess(3)).body).toMatchObject({ status: 'finished', players: [{ score: 1 }] });
});

test('a scripted race names who carries whom, and refusals name the hand', async () => {
  const forward = [...DECK].reverse();
  const game = await api.create('turtle-games', { players, fieldCount: 4, deck: forward, playingOrder: [1, 0] });
  const move = async (text: string) => {
    await api.post(`${game.path}/rounds`);
    return (await api.post(`${game.path}/moves`, { card: card(text) })).body;
  };
  expect(await move('R+2')).toMatchObject({
    code: 'card-not-in-hand',
    detail: 'Łukasz does not hold RED +2. The hand is PURPLE +1, GREEN +1, RED +1, BLUE +1, YELLOW +1.',
  });
  expect((await api.post(`${game.path}/rounds`)).body).toMatchObject({ version: 1, events: [] });
  await move('R+1');
  await move('B+2');
  await move('G+1');
  expect((await move('R+2')).events).toMatchObject([
    { type: 'turtleMoved', playerId: 0, turtles: ['RED', 'GREEN'], from: 1, to: 3 },
    { type: 'finishReached', text: 'RED and GREEN reach the finish.' },
  ]);
  expect(outcome(await api.post(`${game.path}/races`))).toBe('409 win-not-claimed');
  expect((await api.post(`${game.path}/win`)).body).toMatchObject({ status: 'finished', winnerIds: [0] });
  expect((await api.post(`${game.path}/races`)).body).toMatchObject({
    status: 'playing',
    race: 2,
    randomness: 'scripted',
    players: [{ score: 1 }, { score: 0 }],
  });
});

test.each([1, 2, 7, 100])('events page by %d with nothing lost or repeated', async (limit) => {
  const crowd = Array.from({ length: 5 }, (_, id) => ({ name: `p${id}` }));
  const { id } = await playOn(api, await api.create('multiplayer-dice-games', { players: crowd, rounds: 4 }));
  const paged = [];
  for (let page = { events: [], next: 0, ended: false }; !page.ended; paged.push(...page.events)) {
    page = (await api.get(`/v1/games/${id}/events?after=${page.next}&limit=${limit}`)).body;
    expect(page.events.length).toBe(Math.min(limit, 22 - paged.length));
  }
  expect(paged).toEqual((await api.get(`/v1/games/${id}/events`)).body.events);
});

test('the largest game, with scores past 32 bits, is stored whole', async () => {
  const crowd = Array.from({ length: 10 }, (_, id) => ({ name: `${'🐢'.repeat(99)}${id}` }));
  const body = { players: crowd, rounds: 60, dice: 100, sides: 1_000_000, seed: 1 };
  const end = await playOn(api, await api.create('multiplayer-dice-games', body));
  expect(end.players[0].score).toBeGreaterThan(2 ** 31);
  await api.restart();
  expect((await api.get(end.path)).body.players).toEqual(end.players);
});

test("one kind's route does not reach another kind's game", async () => {
  const die = await api.create('dice', {});
  expect(outcome(await api.post(`/v1/pig-games/${die.id}/roll`))).toBe('404 game-not-found');
});
