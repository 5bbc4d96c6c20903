import { freePort } from '../rig/freePort';
import { Rollers } from '../rig/rollers';
import { range } from '../../src/rules/lists';
import { nextAction, outcome, players } from '../support/client';
import { useCluster } from '../support/cluster';
import { referee } from '../support/command';
import { onPostgres, waitingForLocks } from '../support/database';
import { spawnServer } from '../support/serverProcess';
import { openStream } from '../support/stream';
import { until } from '../support/until';

const cluster = useCluster();
type Server = Awaited<ReturnType<typeof spawnServer>>;
let url: string;
let a: Server;
let b: Server;
let admin: { token: string };

/** Requests go on to a killed instance's port, which nobody else must be given. */
const startInstance = async () => spawnServer(url, { ADMIN_TOKEN: '', PORT: String(await freePort()) });
const healthy = (server: Server) => until(async () => (await server.get('/health')).status === 200);

beforeAll(async () => {
  url = waitingForLocks(await cluster.newDatabase());
  [a, b] = await Promise.all([startInstance(), startInstance()]);
  admin = { token: referee(['admin-token', '--database-url', url]).stdout.trim() };
});

test('instances that start together migrate once, and share one admin token', async () => {
  const repeated = 'SELECT COUNT(*) - COUNT(DISTINCT migration_name) AS count FROM _prisma_migrations';
  expect(await onPostgres(url, repeated)).toEqual([{ count: '0' }]);
  expect([(await a.get('/v1/games', admin)).status, (await b.get('/v1/games', admin)).status]).toEqual([200, 200]);
});

test.each(['turtle-games', 'pig-games'])(
  '%s played through both in turn never meet a stale cache',
  async (collection) => {
    const game = await a.create(collection, { players });
    const stream = await openStream(a.url, game.id);
    let view = game;
    while (view.status === 'playing') {
      const [mover, other] = view.version % 2 ? [a, b] : [b, a];
      const [route, body] = nextAction(view);
      const send = (server: Server) =>
        server.post(`${game.path}/${route}`, { ...body, expectedVersion: view.version }, { key: `v${view.version}` });
      const answer = await send(mover);
      expect(answer.status).toBe(200);
      if (view.version % 5 === 0) expect((await send(other)).text).toBe(answer.text);
      if (view.version % 7 === 0) expect((await other.get(game.path)).body).toEqual({ ...answer.body, events: [] });
      view = answer.body;
    }
    await stream.reached(view.events.at(-1).seq);
    stream.close();
    expect(stream.events()).toEqual((await b.get(`/v1/games/${game.id}/events`)).body.events);
  },
);

test('copies of a request that reach both at once count once', async () => {
  const creation = { key: 'one-creation-through-both' };
  const [die, twin] = await Promise.all([a, b].map((server) => server.create('dice', {}, creation)));
  expect(twin).toEqual(die);
  for (const version of range(20)) {
    const options = version % 2 ? { key: `k${version}` } : {};
    const answers = await Promise.all(
      [a, b].map((server) => server.post(`${die.path}/rolls`, { expectedVersion: version }, options)),
    );
    expect(answers.map(outcome).sort()).toEqual(['200', version % 2 ? '200' : '409 stale-version']);
  }
  expect((await b.get(die.path)).body.version).toBe(20);
});

test("a long poll hears the other's move, and an erased game is gone from both", async () => {
  const die = await a.create('dice', { label: 'erased' });
  const stream = await openStream(a.url, die.id);
  const poll = a.get(`/v1/games/${die.id}/events?after=1&wait=60`);
  await until(async () => (await a.get('/metrics', admin)).text.includes('\nreferee_open_streams 2\n'));
  const { events } = (await b.post(`${die.path}/rolls`)).body;
  expect((await poll).body.events).toEqual(events);
  await b.delete('/v1/games?label=erased', admin);
  expect([await a.get(die.path), await a.post(`${die.path}/rolls`)].map(outcome)).toEqual(
    Array(2).fill('404 game-not-found'),
  );
  await stream.closed;
  expect(stream.text).toContain('"reason":"deleted"');
});

test('a stream catches up on what was announced while its instance was not listening', async () => {
  const die = await a.create('dice', {});
  const stream = await openStream(a.url, die.id);
  await stream.reached(1);
  a.child.kill('SIGSTOP');
  await onPostgres(
    url,
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE query = 'SELECT 1' OR query LIKE 'LISTEN%'`,
  );
  await b.post(`${die.path}/rolls`);
  a.child.kill('SIGCONT');
  await stream.reached(2);
  stream.close();
  expect(stream.seqs()).toEqual([1, 2]);
});

test('a clock fires once, though both watch it', async () => {
  const games = await Promise.all(
    range(20).map(() => a.create('pig-games', { players, goal: 7, seed: 42, turnSeconds: 1 })),
  );
  for (const { id, path } of games) {
    await until(async () => (await b.get(path)).body.status === 'finished');
    const { events } = (await a.get(`/v1/games/${id}/events`)).body;
    expect(events.map((event: any) => event.type).join()).toBe('created,timedOut,rolled,rolled,held,gameOver');
  }
});

test('a clock started, paused and resumed through either is one clock', async () => {
  const game = await a.create('pig-games', { players, goal: 7, seed: 42, turnSeconds: 1, clockStarts: 'firstMove' });
  const clock = `/v1/games/${game.id}/clock`;
  expect((await b.get(game.path)).body.clockState).toBe('waiting');
  const pauses = await Promise.all([a, b].map((server) => server.post(`${clock}/pause`)));
  expect(pauses.flatMap(({ body }) => body.events)).toMatchObject([{ type: 'clockPaused' }]);
  expect((await b.post(`${game.path}/roll`)).body.clockState).toBe('paused');
  await a.post(`${clock}/resume`);
  await until(async () => (await b.get(game.path)).body.status === 'finished');
  const { events } = (await a.get(`/v1/games/${game.id}/events`)).body;
  expect(events.map((event: any) => event.type).join()).toBe(
    'created,clockPaused,rolled,clockResumed,timedOut,rolled,held,gameOver',
  );
});

test('the time that one instance gives at its start is the other’s deadline too', async () => {
  const game = await a.create('pig-games', { players, turnSeconds: 59, seed: 42 });
  await b.stop();
  b = await startInstance();
  const { deadline, version } = (await b.get(game.path)).body;
  expect([deadline > game.deadline, version]).toEqual([true, 0]);
  // A busy machine may have made an instance give more time since.
  expect((await a.get(game.path)).body.deadline >= deadline).toBe(true);
  expect((await a.post(`${game.path}/roll`)).body.deadline >= deadline).toBe(true);
  await a.delete(`/v1/games/${game.id}`);
});

test('a tournament has one runner', async () => {
  const entries = range(90).map((index) => ({ holdAt: index % 60 }));
  const { id } = (await a.post('/v1/pig/tournaments', { entries }, admin)).body;
  const runners = new Set();
  await until(async () => {
    const [{ runner, status }] = await onPostgres(url, `SELECT runner, status FROM "Tournament" WHERE id = '${id}'`);
    if (runner) runners.add(runner);
    return status === 'finished';
  });
  expect([runners.size, (await b.get(`/v1/pig/tournaments/${id}`)).body.ranking.length]).toEqual([1, 90]);
});

test('under load, a killed instance and a crashed PostgreSQL lose and double nothing, and no stream has a gap', async () => {
  let requests = 0;
  const rollers = new Rollers(() => (requests++ % 2 ? a : b).url);
  await rollers.start(12);
  const ids = [...rollers.rollsByDie.keys()];
  const unbroken = await Promise.all(ids.map((id) => openStream(a.url, id)));
  const broken = await Promise.all(ids.map((id) => openStream(b.url, id)));
  await rollers.progress(300);

  await b.stop('SIGKILL');
  await Promise.all([rollers.progress(100), ...broken.map((stream) => stream.closed)]);
  b = await startInstance();
  const resumed = await Promise.all(
    ids.map((id, index) => openStream(b.url, id, { 'Last-Event-ID': String(broken[index]!.seqs().at(-1) ?? 0) })),
  );
  await rollers.progress(300);

  const { refused } = rollers.resent;
  cluster.crash();
  expect([await a.get('/health'), await b.get(`/v1/dice/${ids[0]}`)].map(outcome)).toEqual(
    Array(2).fill('503 storage-unavailable'),
  );
  await rollers.until(() => rollers.resent.refused > refused);
  cluster.start();
  await rollers.progress(300);
  await Promise.all([a, b].map(healthy));
  await rollers.stopAndVerify();

  expect(rollers.resent.lost * rollers.resent.refused).toBeGreaterThan(0);
  for (const [index, id] of ids.entries()) {
    const seqs = range(rollers.rollsByDie.get(id)!.length + 1).map((seq) => seq + 1);
    await Promise.all([unbroken[index]!, resumed[index]!].map((stream) => stream.reached(seqs.length)));
    expect([unbroken[index]!.seqs(), [...broken[index]!.seqs(), ...resumed[index]!.seqs()]]).toEqual([seqs, seqs]);
  }
});
