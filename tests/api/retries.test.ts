import { randomUUID } from 'node:crypto';
import { range } from '../../src/rules/lists';
import { useApi } from '../support/api';
import { outcome, players } from '../support/client';

const api = useApi();
const versionOf = async (game: { path: string }) => (await api.get(game.path)).body.version;

test('a resent roll is one roll: together, later, and after a restart', async () => {
  const game = await api.create('pig-games', { players });
  const roll = () => api.post(`${game.path}/roll`, undefined, { key: 'once' });
  const copies = await Promise.all(range(8).map(roll));
  await api.post(`${game.path}/roll`);
  copies.push(await roll());
  await api.restart();
  copies.push(await roll());
  expect(copies.map((copy) => copy.text)).toEqual(copies.map(() => copies[0]!.text));
  expect([copies[0]!.body.version, await versionOf(game)]).toEqual([1, 2]);
});

test('the winning move can be resent, though the rules and its version would now refuse it', async () => {
  const game = await api.create('pig-games', { players, goal: 2, rolls: [2] });
  await api.post(`${game.path}/roll`);
  const hold = () => api.post(`${game.path}/hold`, { expectedVersion: 1 }, { key: 'win' });
  const first = await hold();
  expect([first.body.status, (await hold()).text]).toEqual(['finished', first.text]);
});

test('a call that changed nothing is remembered too', async () => {
  const game = await api.create('turtle-games', { players });
  const { player } = (await api.post(`${game.path}/rounds`)).body;
  const idle = await api.post(`${game.path}/rounds`, {}, { key: 'idle' });
  await api.post(`${game.path}/moves`, { card: player.cards[0] });
  expect((await api.post(`${game.path}/rounds`, {}, { key: 'idle' })).text).toBe(idle.text);
  expect(await versionOf(game)).toBe(2);
});

test('a key belongs to one request, but a refusal does not use it up', async () => {
  const game = await api.create('dice-games', { player: players[0], rounds: 5 });
  const guess = async (body: object) => outcome(await api.post(`${game.path}/guesses`, body, { key: 'k' }));
  expect(await guess({ guess: 9 })).toBe('422 invalid-request');
  expect(await guess({ guess: 1, expectedVersion: 0 })).toBe('200');
  expect(await guess({ expectedVersion: 0, guess: 1 })).toBe('200');
  expect(await guess({ guess: 2, expectedVersion: 0 })).toBe('422 idempotency-key-reused');
  expect(await guess({ guess: 1 })).toBe('422 idempotency-key-reused');
  expect(await versionOf(game)).toBe(1);
});

test("keys are scoped to the game and the caller's token", async () => {
  const game = await api.create('multiplayer-dice-games', { players, rounds: 5, access: 'seats' });
  const other = await api.create('multiplayer-dice-games', { players, rounds: 5 });
  for (const token of game.tokens.seats) await api.post(`${game.path}/turns`, {}, { token, key: 'k' });
  await api.post(`${other.path}/turns`, {}, { key: 'k' });
  expect([await versionOf(game), await versionOf(other)]).toEqual([2, 1]);
});

test('a creation is replayed only for an open game and a long key', async () => {
  const twice = (body: object, key: string) => Promise.all(range(2).map(() => api.create('pig-games', body, { key })));
  const key = randomUUID();
  const [first, second] = await twice({ players }, key);
  await api.post(`${first.path}/roll`);
  await api.restart();
  expect([second, await api.create('pig-games', { players }, { key })]).toEqual([first, first]);
  expect(outcome(await api.post('/v1/pig-games', { players, goal: 5 }, { key }))).toBe('422 idempotency-key-reused');

  for (const [a, b] of [
    await twice({ players }, 'x'.repeat(15)),
    await twice({ players, access: 'seats' }, randomUUID()),
  ]) {
    expect(a.id).not.toBe(b.id);
  }
});

test('racing actions are applied one at a time, and none is lost', async () => {
  const rolls = range(100).map((index) => index + 1);
  const die = await api.create('dice', { sides: 100, rolls });
  const answers = await Promise.all(rolls.map(() => api.post(`${die.path}/rolls`)));
  expect(answers.map(({ body }) => [body.version, body.value]).sort(([a], [b]) => a - b)).toEqual(
    rolls.map((roll) => [roll, roll]),
  );
});

test('of racing actions that expect one version, one wins', async () => {
  const die = await api.create('dice', {});
  const answers = await Promise.all(range(10).map(() => api.post(`${die.path}/rolls`, { expectedVersion: 0 })));
  expect(answers.map(outcome).sort()).toEqual(['200', ...Array(9).fill('409 stale-version')]);
});
