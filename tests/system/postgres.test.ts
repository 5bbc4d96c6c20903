import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { range } from '../../src/rules/lists';
import { copyDatabase } from '../../src/storage/copyDatabase';
import { StorageUnavailable } from '../../src/storage/database';
import { GameWriter } from '../../src/storage/gameWriter';
import { openDatabase } from '../../src/storage/openDatabase';
import { packageFile } from '../../src/support/packageFiles';
import { BAD_ROLL, GOOD } from '../course/standInGrader';
import { useApi } from '../support/api';
import { assignmentAt, newAssignment, sheetOf } from '../support/assignments';
import { outcome } from '../support/client';
import { useCluster } from '../support/cluster';
import { referee } from '../support/command';
import { newSqliteFile, onPostgres, waitingForLocks } from '../support/database';
import { copyOfRelease, expectWholeRelease, RELEASES } from '../support/releases';
import { schemaSql } from '../support/schemaSql';
import { spawnServer } from '../support/serverProcess';
import { standInForJava } from '../support/standInForJava';
import { creation, logRow } from '../support/storage';

const cluster = useCluster();

const catalogue = (url: string) =>
  onPostgres(
    url,
    `SELECT * FROM (
       SELECT table_name::text AS owner, concat_ws(' ', column_name, data_type, is_nullable, column_default) AS part
         FROM information_schema.columns WHERE table_schema = 'public'
       UNION SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'
       UNION SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
     ) parts WHERE owner <> '_prisma_migrations' ORDER BY 1, 2`,
  );

test('the migrations build exactly the Prisma schema', async () => {
  const [migrated, fromSchema] = [await cluster.newDatabase(), await cluster.newDatabase()];
  await (await openDatabase(migrated)).close();
  await onPostgres(fromSchema, schemaSql('postgresql'));
  expect(await catalogue(migrated)).toEqual(await catalogue(fromSchema));
  expect(await catalogue(migrated)).toContainEqual({ owner: 'Action', part: 'at bigint NO' });
});

test("a newer release's database is refused, and no message shows the password", async () => {
  const url = (await cluster.newDatabase()).replace('referee@', 'referee:hunter2@');
  await (await openDatabase(url)).close();
  await onPostgres(url, `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('', '', '9999_later')`);
  const [newer, missing] = [url, `${url}x`].map(
    (address) => referee(['serve', '--port', '0', '--database-url', address]).stderr,
  );
  expect([newer, missing]).toEqual([
    expect.stringContaining('newer release'),
    expect.stringContaining('does not exist'),
  ]);
  expect(newer! + missing!).not.toContain('hunter2');
});

test('a database that the first release wrote is migrated, whole', async () => {
  const url = await cluster.newDatabase();
  await onPostgres(url, readFileSync(packageFile('tests/fixtures/databases/format-1.postgresql.sql'), 'utf8'));
  await expectWholeRelease(await spawnServer(url), 'format-1');
  const fresh = await cluster.newDatabase();
  await (await openDatabase(fresh)).close();
  expect(await catalogue(url)).toEqual(await catalogue(fresh));
});

test.each(RELEASES)('referee copy moves a database of %s whole, and only into an empty one', async (release) => {
  const [file, url] = [copyOfRelease(release), await cluster.newDatabase()];
  expect(referee(['copy', file, url])).toMatchObject({ status: 0 });
  expect(referee(['copy', file, url])).toMatchObject({ status: 2, stderr: expect.stringContaining('is not empty') });
  await expectWholeRelease(await spawnServer(url), release);
});

describe('an assignment', () => {
  standInForJava();
  const api = useApi();

  test('is whole after referee backup and referee copy, with its links and keys', async () => {
    const lab = await newAssignment(api);
    await lab.sheet(sheetOf());
    for (const source of [BAD_ROLL, GOOD]) await lab.download({ 'anna_1_1_Die.java': source, 'bo_2_2_Die.java': GOOD });
    const marker = { ...(await lab.link({ role: 'assistant', name: 'Maja' })), key: 'a-key-of-16-letters' };
    const decided = await lab.decided('1', { result: 2 }, marker);
    const [backup, url] = [newSqliteFile(), await cluster.newDatabase()];
    expect(referee(['backup', backup, '--database-url', api.databaseUrl]).status).toBe(0);
    expect(referee(['copy', backup, url]).status).toBe(0);

    const copy = assignmentAt(await spawnServer(url), lab.id);
    for (const route of ['', 'students', 'students/1', 'students/1/attempts/1', 'links'])
      expect(await copy.read(route)).toEqual(await lab.read(route));
    expect(await copy.decided('1', { result: 2 }, marker)).toEqual(decided);
    expect(await copy.cells()).toEqual(await lab.cells());
  });
});

test('referee copy loses no row where its pages end, within a game or between games', async () => {
  const [file, url] = [newSqliteFile(), await cluster.newDatabase()];
  const source = await openDatabase(file);
  const lengths = { a: 1000, b: 2300, c: 5 };
  for (const [id, length] of Object.entries(lengths))
    await new GameWriter(source).commit({ ...creation(id), actions: range(length).map((version) => logRow(version)) });
  await source.close();
  await copyDatabase(file, url, (_total, work) => work(() => {}));
  const rows = await onPostgres(url, 'SELECT "gameId", COUNT(*)::int FROM "Action" GROUP BY 1');
  expect(Object.fromEntries(rows.map(({ gameId, count }) => [gameId, count]))).toEqual(lengths);
});

test("commits are flushed whatever the server's default and the address's options", async () => {
  const url = await cluster.newDatabase();
  await onPostgres(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
  const database = await openDatabase(`${url}?options=-c%20work_mem%3D7MB`);
  const settings = await database.run((client) =>
    client.$queryRawUnsafe(`SELECT current_setting('synchronous_commit') AS flush, current_setting('work_mem') AS own`),
  );
  await database.close();
  expect(settings).toEqual([{ flush: 'on', own: '7MB' }]);
});

test('a read-only database is not healthy', async () => {
  const url = await cluster.newDatabase();
  await (await openDatabase(url)).close();
  const database = await openDatabase(`${url}?options=-c%20default_transaction_read_only%3Don`);
  await expect(new GameWriter(database).checkHealth()).rejects.toThrow('read-only');
  await database.close();
});

describe('a statement that PostgreSQL finds wrong', () => {
  const settings = { databaseUrl: '' };
  beforeAll(async () => (settings.databaseUrl = await cluster.newDatabase()));
  const api = useApi(settings);

  test('is answered as a fault, and logged', async () => {
    await onPostgres(api.databaseUrl, 'ALTER TABLE "Game" ADD CONSTRAINT "never" CHECK (false)');
    expect((await fetch(`${api.url}/v1/dice`, { method: 'POST' })).status).toBe(500);
    expect(api.logged.join()).toMatch(/never.*Unexpected fault/);
  });
});

test('a game whose row is locked fails alone', async () => {
  const database = await openDatabase(await cluster.newDatabase());
  const writer = new GameWriter(database);
  await Promise.all(['free', 'locked'].map((id) => writer.commit(creation(id))));
  const results = await database.transaction(async (client) => {
    await client.$queryRawUnsafe(`SELECT 1 FROM "Game" WHERE id = 'locked' FOR UPDATE`);
    return Promise.allSettled(['free', 'locked'].map((gameId) => writer.commit({ gameId, actions: [logRow(1)] })));
  });
  await database.close();
  expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: expect.any(StorageUnavailable) }]);
});

/** Stands between the service and PostgreSQL, and can break one commit. */
async function faultyLine(url: string) {
  const line = { fault: undefined as 'answer lost' | 'commit lost' | 'silence' | undefined };
  const relay = createServer((service) => {
    const database = connect(Number(new URL(url).port), '127.0.0.1');
    let hasInserted = false;
    database.pipe(service);
    for (const socket of [service, database])
      socket.on('error', () => undefined).on('close', () => [service.destroy(), database.end()]);
    service.on('data', (chunk) => {
      hasInserted ||= chunk.includes('INSERT INTO "Action"');
      const fault = hasInserted && chunk.includes('COMMIT') ? line.fault : undefined;
      hasInserted &&= !chunk.includes('COMMIT');
      if (!fault) return void database.write(chunk);
      line.fault = undefined;
      database.unpipe(service).resume();
      if (fault === 'commit lost') return void service.destroy();
      database.write(chunk);
      if (fault === 'answer lost') database.once('data', () => service.destroy());
    });
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return { line, url: url.replace(/:\d+/, `:${(relay.address() as AddressInfo).port}`) };
}

test.each([
  ['answer lost', 1],
  ['commit lost', 0],
  ['silence', 1],
] as const)('a commit with an unknown outcome (%s) is 503, and its retry counts once', async (fault, landed) => {
  const { line, url } = await faultyLine(waitingForLocks(await cluster.newDatabase()));
  const server = await spawnServer(url);
  const die = await server.create('dice', { rolls: [3, 4] });
  const roll = () => server.post(`${die.path}/rolls`, {}, { key: 'k' });
  line.fault = fault;
  expect(outcome(await roll())).toBe('503 storage-unavailable');
  expect((await server.get(die.path)).body.version).toBe(landed);
  expect([(await roll()).body, (await server.get(die.path)).body]).toMatchObject(
    Array(2).fill({ version: 1, value: 3 }),
  );
  await server.stop();
});
