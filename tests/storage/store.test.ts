import { range } from '../../src/rules/lists';
import { asProblem } from '../../src/services/problem';
import { Conflict, type Database } from '../../src/storage/database';
import { GameReader } from '../../src/storage/gameReader';
import { GameWriter } from '../../src/storage/gameWriter';
import { openDatabase } from '../../src/storage/openDatabase';
import { newDatabaseUrl } from '../support/database';
import { creation, logRow } from '../support/storage';

let database: Database;
let reader: GameReader;
let writer: GameWriter;

beforeAll(async () => {
  database = await openDatabase(await newDatabaseUrl());
  [reader, writer] = [new GameReader(database), new GameWriter(database)];
});
afterAll(() => database.close());

const receipt = { keyHash: 'key', requestHash: 'request', firstVersion: 1, lastVersion: 1 };

test.each(['run', 'transaction'] as const)('a fault of our own in a %s is not taken for an outage', async (how) => {
  const bug = new Error('a bug');
  await expect(database[how](({ game }) => game.count().then(() => Promise.reject(bug)))).rejects.toBe(bug);
  const faults = await Promise.all([
    database[how](({ game }) => game.findMany({ where: { colour: 1 } as never })).catch(asProblem),
    database[how](({ game }) => game.findUniqueOrThrow({ where: { id: 'none' } })).catch(asProblem),
  ]);
  expect(faults).toMatchObject(Array(2).fill({ code: 'internal-error' }));
});

test('a game comes back as it was stored, with its last row', async () => {
  const change = creation('whole', ["Robert'); DROP TABLE ?", '2026-01-01T00:00:00.000Z', '{"prisma__type":"date"}']);
  await writer.commit(change);
  await writer.commit({ gameId: 'whole', actions: [logRow(1), logRow(2, [1, 'x'])] });
  expect(await reader.game('whole')).toMatchObject({ record: change.created, latest: logRow(2, [1, 'x']) });
});

test("one game's conflict fails neither the rest of its group nor by halves", async () => {
  const ids = range(9).map((index) => `group${index}`);
  await Promise.all(ids.map((id) => writer.commit(creation(id))));
  await writer.commit({ gameId: 'group4', actions: [], receipt });
  const results = await Promise.allSettled(
    ids.map((gameId) => writer.commit({ gameId, actions: [logRow(1)], receipt })),
  );
  expect(results[4]).toMatchObject({ reason: expect.any(Conflict) });
  expect(await Promise.all(ids.map(async (id) => (await reader.latest(id, 0))?.version))).toEqual([
    1, 1, 1, 1, 0, 1, 1, 1, 1,
  ]);
});

test('a version is written once, and never to a deleted game', async () => {
  await writer.commit(creation('once'));
  await expect(writer.commit({ gameId: 'once', actions: [logRow(0)] })).rejects.toThrow(Conflict);
  await writer.commit({ gameId: 'once', actions: [], deleted: true });
  expect(await reader.game('once')).toBeUndefined();
  await database.space.reclaiming();
  await expect(writer.commit({ gameId: 'once', actions: [logRow(1)] })).rejects.toThrow(Conflict);
  expect(await reader.log('once', { first: 0, last: 9 })).toEqual([]);
});

test('a change with more values than one statement takes is stored whole', async () => {
  await writer.commit({ ...creation('long'), actions: range(8000).map((version) => logRow(version)) });
  expect(await reader.log('long', { first: 0, last: 1e6 })).toHaveLength(8000);
});

test('games that end or start a new race in one group each get their own status and scores', async () => {
  const standings = [
    { status: 'finished', scores: [3, 2 ** 40] },
    { status: 'playing', scores: [7, 0, 5] },
    { status: 'finished', scores: [1] },
    undefined,
  ] as const;
  const ids = standings.map((_, index) => `scored${index}`);
  const names = (index) => range(standings[index]?.scores.length ?? 2).map(String);
  await Promise.all(ids.map((id, index) => writer.commit(creation(id, names(index)))));
  await writer.commit({ gameId: ids[1], actions: [logRow(1)], standing: { status: 'finished', scores: [9, 9, 9] } });
  await Promise.all(
    ids.map((gameId, index) => writer.commit({ gameId, actions: [logRow(2)], standing: standings[index] })),
  );
  const games = await database.run(({ game }) =>
    game.findMany({
      where: { id: { in: ids } },
      orderBy: { id: 'asc' },
      include: { players: { orderBy: { id: 'asc' } } },
    }),
  );
  expect(games.map(({ status, players }) => ({ status, scores: players.map(({ score }) => Number(score)) }))).toEqual([
    ...standings.slice(0, 3),
    { status: 'playing', scores: [0, 0] },
  ]);
});

test('a write made beside a transaction that rolls back is kept', async () => {
  let beside: Promise<unknown> | undefined;
  const doomed = database.transaction(async (client) => {
    await client.$executeRawUnsafe(`INSERT INTO "Setting" VALUES ('doomed', '')`);
    beside = database.run(({ setting }) => setting.create({ data: { name: 'beside', value: '' } }));
    await new Promise((resolve) => setTimeout(resolve, 100));
    throw new Error('Roll back');
  });
  await expect(doomed).rejects.toThrow('Roll back');
  await beside;
  expect(await database.run(({ setting }) => setting.findMany())).toEqual([{ name: 'beside', value: '' }]);
});
