import { TIMEOUTS } from '../../src/http/timeouts';
import { range } from '../../src/rules/lists';
import { admin, useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';
import { rawConnection } from '../support/rawHttp';
import { openStream } from '../support/stream';
import { until } from '../support/until';

const api = useApi();

const watching = (count: number) =>
  until(async () => (await api.get('/metrics', admin)).text.includes(`\nreferee_open_streams ${count}\n`));

afterEach(() => {
  jest.restoreAllMocks();
  return watching(0);
});

test('a stream gives the past, then each move, then an explicit end', async () => {
  const game = await playOn(api, await api.create('pig-games', { players, goal: 30 }), 2);
  const stream = await openStream(api.url, game.id);
  await playOn(api, game);
  await stream.closed;
  expect(stream.response.headers['content-type']).toMatch(/^text\/event-stream/);
  expect(stream.events()).toEqual((await api.get(`/v1/games/${game.id}/events`)).body.events);
  expect(stream.text).toMatch(/event: end\ndata: {"reason":"finished"}\n\n$/);
});

test('a reader who has had the last event is told not to come back', async () => {
  const { id, events } = await playOn(api, await api.create('pig-games', { players, goal: 5, rolls: [6, 6] }));
  const last = events.at(-1).seq;
  const resumed = (seq: number) => api.get(`/v1/games/${id}/stream`, { headers: { 'Last-Event-ID': String(seq) } });
  expect([(await resumed(last - 1)).status, (await resumed(last)).status]).toEqual([200, 204]);
  expect((await api.get(`/v1/games/${id}/stream?after=${last}`)).text).toContain(`id: ${last}\nevent: end\n`);
});

test('streams that join and rejoin during play have no gap and no repeat', async () => {
  const die = await api.create('dice', {});
  const rolling = playOn(api, die, 150);
  const seen: number[] = [];
  while (seen.length < 151) {
    const stream = await openStream(api.url, die.id, { 'Last-Event-ID': String(seen.at(-1) ?? 0) });
    await stream.reached(seen.length + 1);
    stream.close();
    seen.push(...stream.seqs());
  }
  await rolling;
  expect(seen).toEqual(range(151).map((index) => index + 1));
});

test('a turtle stream outlasts a race, and ends on deletion', async () => {
  const game = await api.create('turtle-games', { players, fieldCount: 4 });
  const stream = await openStream(api.url, game.id);
  await playOn(api, game);
  await stream.reached((await api.post(`${game.path}/races`)).body.events[0].seq);
  await api.delete(`/v1/games/${game.id}`);
  await stream.closed;
  expect(stream.text).toMatch(/event: end\ndata: {"reason":"deleted"}\n\n$/);
});

test('an idle stream gets heartbeats, and a restart closes it without an end', async () => {
  jest.replaceProperty(TIMEOUTS, 'heartbeat', 50);
  const stream = await openStream(api.url, (await api.create('dice', {})).id);
  await until(() => stream.text.includes(': heartbeat\n\n'));
  await api.restart();
  await stream.closed;
  expect(stream.text).not.toContain('event: end');
});

test('a reader that stops reading is cut off, while another keeps up', async () => {
  const crowd = range(100).map((id) => ({ name: `${'ł'.repeat(97)}${id}` }));
  const game = await api.create('multiplayer-dice-games', {
    players: crowd,
    rounds: 10_000,
    dice: 10,
    sides: 1_000_000,
  });
  jest.replaceProperty(TIMEOUTS, 'stalledReader', 500);
  const stalled = await openStream(api.url, game.id);
  stalled.response.pause();
  // About 15 MB, which is more than the sockets' buffers take.
  for (let round = 0; round < 300; round++)
    await fetch(`${api.url}${game.path}/turns`, { method: 'POST' }).then((answer) => answer.text());
  jest.restoreAllMocks();
  const reader = await openStream(api.url, game.id, { 'Last-Event-ID': '30000' });
  await reader.reached(30_001);
  await watching(1);
  reader.close();
  stalled.response.resume();
  await stalled.closed;
  expect(stalled.seqs().length).toBeLessThan(30_000);
});

test('a long poll answers with the next move, up to its limit', async () => {
  const game = await api.create('pig-games', { players, rolls: [1] });
  const poll = api.get(`/v1/games/${game.id}/events?after=1&wait=60&limit=1`);
  await watching(1);
  const { events } = (await api.post(`${game.path}/roll`)).body;
  expect((await poll).body).toEqual({ events: [events[0]], next: 2, ended: false });
});

test('a long poll comes back empty when its time is up, and fails on deletion', async () => {
  const { id } = await api.create('dice', {});
  expect((await api.get(`/v1/games/${id}/events?after=1&wait=0.1`)).body).toEqual({
    events: [],
    next: 1,
    ended: false,
  });
  const poll = api.get(`/v1/games/${id}/events?after=1&wait=60`);
  await watching(1);
  await api.delete(`/v1/games/${id}`);
  expect(outcome(await poll)).toBe('404 game-not-found');
});

test('a stream that cannot start gets a problem document', async () => {
  expect(outcome(await api.get('/v1/games/none/stream'))).toBe('404 game-not-found');
  expect(outcome(await api.get('/v1/games/none/stream', { headers: { 'Last-Event-ID': 'x' } }))).toBe(
    '422 invalid-request',
  );
});

test('past 5,000 open streams, the next is turned away', async () => {
  const { id } = await api.create('dice', {});
  // Pipelined on a few connections, as a process may have only 1,024 files open.
  const lines = await Promise.all(range(10).map(() => rawConnection(api.url)));
  for (const { socket } of lines)
    socket.write(`GET /v1/games/${id}/events?after=1&wait=60 HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(500));
  await watching(5000);
  expect(outcome(await api.get(`/v1/games/${id}/stream`))).toBe('503 busy');
  expect(outcome(await api.post(`/v1/dice/${id}/rolls`))).toBe('200');
  await watching(0);
  for (const { socket } of lines) socket.destroy();
});

test('streams pipelined on a connection all end with it', async () => {
  const { id } = await api.create('dice', {});
  const { socket } = await rawConnection(api.url);
  socket.write(`GET /v1/games/${id}/stream HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(3));
  await watching(3);
  socket.destroy();
  await watching(0);
});

test('a HEAD of a stream leaves nothing open', async () => {
  const { id } = await api.create('dice', {});
  expect((await fetch(`${api.url}/v1/games/${id}/stream`, { method: 'HEAD' })).status).toBe(200);
});
