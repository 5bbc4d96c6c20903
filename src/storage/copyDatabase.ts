import { existsSync } from 'node:fs';
import { Prisma } from '../generated/sqlite/client';
import { UserError } from '../support/userError';
import { StorageUnavailable, type Client, type Database } from './database';
import { parseDatabaseUrl } from './databaseUrl';
import { insertRows } from './insertRows';
import { openDatabase } from './openDatabase';
import { keptAdminToken } from './sqlite/adminTokenFile';

/** The schema lists every table after those that it refers to. Settings belong to the target's own instances. */
const TABLES = Object.values(Prisma.ModelName).filter((table) => table !== 'Setting');
/** Tournaments, their entries and hand-ins' documents can be megabytes a row. */
const rowsAtOnce = (table: string): number => (/^Tournament|Document$/.test(table) ? 10 : 1000);

export type WithProgress = (total: number, work: (report: (done: number) => void) => Promise<void>) => Promise<void>;

/** Copies in one transaction, so that the target gets everything or nothing. Returns the number of games. */
export async function copyDatabase(from: string, to: string, withProgress: WithProgress): Promise<number> {
  const address = parseDatabaseUrl(from);
  if (address.engine !== 'sqlite' || parseDatabaseUrl(to).engine !== 'postgresql') {
    throw new UserError('Name a SQLite file to copy from, and then a postgresql:// address to copy to.');
  }
  if (!existsSync(address.file)) throw new UserError(`There is no database at ${address.file}.`);

  // Opening refuses a file that a service is using, whose next moves would be left behind.
  const source = await openDatabase(from);
  let target: Database | undefined;
  try {
    target = await openDatabase(to);
    await copyRows(source, target, withProgress);
    const token = keptAdminToken(address.file);
    if (token) await target.keepAdminToken(token);
    return await source.run(({ game }) => game.count());
  } catch (error) {
    throw error instanceof StorageUnavailable
      ? new UserError(`The copy was cut off: ${error.message}. Run it again.`)
      : error;
  } finally {
    await target?.close();
    await source.close();
  }
}

async function copyRows(source: Database, target: Database, withProgress: WithProgress): Promise<void> {
  const total = await source.run(rowCount);
  await withProgress(total, (report) =>
    target.transaction(async (client, execute) => {
      await client.$executeRawUnsafe(`LOCK TABLE "${TABLES.join('","')}" IN EXCLUSIVE MODE`);
      for (const table of TABLES) {
        const [any] = await client.$queryRawUnsafe<unknown[]>(`SELECT 1 FROM "${table}" LIMIT 1`);
        if (any)
          throw new UserError(`${target.location} is not empty, so nothing was copied. Copy into a new database.`);
      }
      let copied = 0;
      for (const table of TABLES) {
        for await (const rows of pagesOf(source, table)) {
          await insertRows(execute, table, rows as never[]);
          report((copied += rows.length));
        }
      }
    }),
  );
}

async function rowCount(client: Client): Promise<number> {
  const counts = TABLES.map((table) => `(SELECT COUNT(*) FROM "${table}")`);
  const [row] = await client.$queryRawUnsafe<{ total: bigint }[]>(`SELECT ${counts.join(' + ')} AS total`);
  return Number(row?.total);
}

async function* pagesOf(source: Database, table: string): AsyncGenerator<object[]> {
  const query = `SELECT rowid AS "rowid", * FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${rowsAtOnce(table)}`;
  for (let after: unknown = 0; ;) {
    const rows = await source.run((client) => client.$queryRawUnsafe<{ rowid: bigint }[]>(query, after));
    if (rows.length === 0) return;
    after = rows.at(-1)?.rowid;
    yield rows.map(({ rowid, ...columns }) => columns);
  }
}
