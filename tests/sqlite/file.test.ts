import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { range } from '../../src/rules/lists';
import { StorageUnavailable } from '../../src/storage/database';
import { GameReader } from '../../src/storage/gameReader';
import { GameWriter } from '../../src/storage/gameWriter';
import { openDatabase } from '../../src/storage/openDatabase';
import { FileLock } from '../../src/storage/sqlite/fileLock';
import { newSqliteFile } from '../support/database';
import { creation, logRow } from '../support/storage';

const runSql = (file: string, statement: string) => new Sqlite(file).exec(statement).close();

test('commits are flushed to disk', async () => {
  const database = await openDatabase(newSqliteFile());
  const settings = await database.run((client) =>
    client.$queryRawUnsafe('SELECT * FROM pragma_synchronous, pragma_journal_mode'),
  );
  await database.close();
  const FULL = 2n;
  expect(settings).toEqual([{ synchronous: FULL, journal_mode: 'wal' }]);
});

test.each<[string, (file: string) => unknown, RegExp]>([
  ['no database', (file) => writeFileSync(file, 'My essay. '.repeat(99)), /corrupt or is not a database/],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 20_000)), /corrupt/],
  ['damaged in the middle', (file) => writeFileSync(file, readFileSync(file).fill(7, 16_384, 20_480)), /corrupt/],
  [
    'from a newer release',
    (file) =>
      runSql(file, `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('', '', '9999_later')`),
    /newer release/,
  ],
  [
    "another program's",
    (file) => runSql(file, 'PRAGMA journal_mode = DELETE; DROP TABLE _prisma_migrations'),
    /another program/,
  ],
])('a file that is %s is refused and left untouched', async (_, spoil, message) => {
  const file = newSqliteFile();
  await (await openDatabase(file)).close();
  spoil(file);
  const before = readFileSync(file);
  await expect(openDatabase(file)).rejects.toThrow(message);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a large file skips the full check only while it is as a clean stop left it', async () => {
  const file = newSqliteFile();
  const database = await openDatabase(file);
  await new GameWriter(database).commit({
    ...creation('big'),
    actions: range(40).map((version) => logRow(version, 'x'.repeat(2 ** 20))),
  });
  await database.close();
  const lock = new FileLock(file);
  expect(lock.isAsLeft()).toBe(true);
  lock.release();
  writeFileSync(file, readFileSync(file).fill(7, 2 ** 24, 2 ** 24 + 4096));
  await expect(openDatabase(file)).rejects.toThrow('corrupt');
});

test('a file in use is refused under another name too, until it is let go', async () => {
  const file = newSqliteFile();
  const first = await openDatabase(file);
  symlinkSync(file, `${file}.alias`);
  await expect(openDatabase(`${file}.alias`)).rejects.toThrow('Another referee');
  await first.close();
  await (await openDatabase(`${file}.alias`)).close();
});

test('a full database takes no half of a change, and takes writes again when there is room', async () => {
  const file = newSqliteFile();
  let database = await openDatabase(file);
  const writer = new GameWriter(database);
  const allowPages = (count: number) =>
    database.run((client) => client.$queryRawUnsafe(`PRAGMA max_page_count = ${count}`));
  await allowPages(1);
  await expect(writer.commit({ ...creation('big'), actions: [logRow(0, 'x'.repeat(50_000))] })).rejects.toThrow(
    StorageUnavailable,
  );
  await expect(writer.checkHealth()).rejects.toThrow(StorageUnavailable);
  await allowPages(1e6);
  await writer.checkHealth();
  await writer.commit(creation('later'));

  await database.close();
  database = await openDatabase(file);
  expect(await new GameReader(database).ids({}, 9)).toEqual(['later']);
  await database.close();
});

test('a failed COMMIT does not leave its transaction open to swallow later writes', async () => {
  const file = newSqliteFile();
  const database = await openDatabase(file);
  const failsAtCommit = database.transaction(async (client) => {
    await client.$executeRawUnsafe('PRAGMA defer_foreign_keys = ON');
    await client.$executeRawUnsafe(`INSERT INTO "Clock" VALUES ('no such game', 1)`);
  });
  await expect(failsAtCommit).rejects.toThrow('FOREIGN KEY');
  await database.run(({ setting }) => setting.create({ data: { name: 'later', value: '' } }));
  await database.close();
  const stored = new Sqlite(file);
  expect(stored.prepare('SELECT name FROM Setting').pluck().all()).toEqual(['later']);
  stored.close();
});
