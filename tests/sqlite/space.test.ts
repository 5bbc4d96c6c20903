import { readFileSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { range } from '../../src/rules/lists';
import { StorageUnavailable, type Database } from '../../src/storage/database';
import { GameReader } from '../../src/storage/gameReader';
import { GameWriter } from '../../src/storage/gameWriter';
import { openDatabase } from '../../src/storage/openDatabase';
import { newSqliteFile } from '../support/database';
import { copyOfRelease, RELEASES } from '../support/releases';
import { creation, logRow } from '../support/storage';

const MB = 2 ** 20;

const sizeOf = (file: string) => statSync(file).size + (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0);
const largeGame = (id: string, megabytes: number) => ({
  ...creation(id),
  actions: range(megabytes * 2000).map((version) => logRow(version, 'x'.repeat(400))),
});
const deletion = (gameId: string) => ({ gameId, actions: [], deleted: true as const });
const erase = (database: Database, ids: string[]) => {
  const writer = new GameWriter(database);
  return database.space.reclaiming(() => Promise.all(ids.map((id) => writer.commit(deletion(id)))));
};

test.each([['today', newSqliteFile] as const, ...RELEASES.map((name) => [name, () => copyOfRelease(name)] as const)])(
  'deleting a large game from a file of %s takes little space, and gives all of it back',
  async (_, makeFile) => {
    const file = makeFile();
    let database = await openDatabase(file);
    const empty = sizeOf(file);
    await new GameWriter(database).commit(largeGame('large', 16));
    await database.close();
    database = await openDatabase(file);
    const full = sizeOf(file);

    let peak = 0;
    const transaction = database.transaction.bind(database);
    database.transaction = (work) => transaction(work).finally(() => (peak = Math.max(peak, sizeOf(file))));
    await erase(database, ['large']);
    expect(full).toBeGreaterThan(16 * MB);
    expect(peak).toBeLessThan(full + 6 * MB);
    expect(sizeOf(file)).toBeLessThan(empty + 50_000);
    await database.close();
  },
);

test('a deletion that was cut off shows nothing of the game, and the next start finishes it', async () => {
  const file = newSqliteFile();
  let database = await openDatabase(file);
  const [reader, writer] = [new GameReader(database), new GameWriter(database)];
  const receipt = { keyHash: 'k', requestHash: 'r', firstVersion: 0, lastVersion: 0 };
  await writer.commit({ ...largeGame('gone', 1), receipt, clock: 5 });
  await writer.commit(creation('kept'));
  await writer.commit(deletion('gone'));
  expect(await Promise.all([reader.game('gone'), reader.log('gone', { first: 0, last: 9 })])).toEqual([undefined, []]);
  expect([await reader.ids({}, 9), await reader.dueBy(9)]).toEqual([['kept'], []]);

  await database.close();
  database = await openDatabase(file);
  const counts = await database.run(async (client) => [
    await client.game.count(),
    await client.action.count(),
    await client.receipt.count(),
  ]);
  await database.close();
  expect(counts).toEqual([1, 1, 0]);
});

test('after a scrub, erased names and labels are in neither the file nor its log, and all else is whole', async () => {
  const file = newSqliteFile();
  const database = await openDatabase(file);
  const writer = new GameWriter(database);
  const found = () => {
    const bytes = Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
    return ['KeptName', 'ErasedName', 'ErasedLabel'].filter((text) => bytes.includes(text));
  };
  const finish = (ids: string[], score: number) =>
    Promise.all(
      ids.map((gameId) => writer.commit({ gameId, actions: [], standing: { status: 'finished', scores: [score, 9] } })),
    );
  // Mixed with games that stay, and growing, so that rows move between pages and leave copies.
  const ids = range(3000).map((index) => `g${(index * 7919) % 3000}`);
  const [kept, erased] = [ids.filter((_, index) => index % 2 === 1), ids.filter((_, index) => index % 2 === 0)];
  await Promise.all(
    ids.map((id, index) => {
      const word = index % 2 === 0 ? 'Erased' : 'Kept';
      return writer.commit(creation(id, [`${word}Name${'x'.repeat(index % 80)}`, `${word}Name`], `${word}Label`));
    }),
  );
  await finish(ids, 2 ** 40);
  await erase(database, erased);
  const keptRows = () => database.run(({ game }) => game.findMany({ include: { players: true, actions: true } }));
  const before = await keptRows();
  expect(found()).toContain('ErasedName');

  await database.space.scrub();
  expect(found()).toEqual(['KeptName']);
  expect([before.length, await keptRows()]).toEqual([1500, before]);
  await finish(kept, 2 ** 41);
  expect(found()).toEqual(['KeptName']);
  expect(await database.run((client) => client.$queryRaw`PRAGMA integrity_check`)).toEqual([{ integrity_check: 'ok' }]);
  await database.close();
});

test('a scrub waits for a backup to end, and with nothing deleted since the last it does no work', async () => {
  const file = newSqliteFile();
  const database = await openDatabase(file);
  await new GameWriter(database).commit(creation('gone', ['ErasedName']));
  const backup = new Sqlite(file, { readonly: true }).exec('BEGIN; SELECT * FROM Player');
  await erase(database, ['gone']);
  await expect(database.space.scrub()).rejects.toThrow(StorageUnavailable);
  backup.close();
  await database.space.scrub();
  expect(Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]).includes('ErasedName')).toBe(false);

  const run = jest.spyOn(database, 'run');
  await database.space.scrub();
  expect(run).not.toHaveBeenCalled();
  await database.close();
});
