import { existsSync } from 'node:fs';
import type { Prisma } from '../generated/sqlite/client';
import { UserError } from '../support/userError';
import { StorageUnavailable, type Client, type Database } from './database';
import { parseDatabaseUrl } from './databaseUrl';
import { openDatabase } from './openDatabase';
import { keptAdminToken } from './sqlite/adminTokenFile';

/** Settings belong to the target's own instances. */
type Table = Exclude<Prisma.ModelName, 'Setting'>;
type Row = Record<string, unknown>;

/** Every table comes after those that it refers to. */
const PRIMARY_KEYS: Record<Table, readonly [string, ...string[]]> = {
  Game: ['id'],
  Player: ['gameId', 'id'],
  Action: ['gameId', 'version'],
  Receipt: ['gameId', 'keyHash'],
  Clock: ['gameId'],
  Tournament: ['id'],
  TournamentEntry: ['tournamentId', 'position'],
  HandIn: ['id'],
  HandInDocument: ['handInId', 'kind'],
  Assignment: ['id'],
  Sheet: ['assignmentId'],
  Round: ['assignmentId', 'number'],
  Student: ['assignmentId', 'id'],
  Attempt: ['id'],
  AttemptDocument: ['attemptId'],
  Decision: ['id', 'position'],
  Link: ['id'],
  AssignmentReceipt: ['assignmentId', 'keyHash'],
  LtiPlatform: ['id'],
  LtiKey: ['id'],
  LtiNonce: ['id'],
  LtiCourse: ['id'],
  LtiScore: ['assignmentId', 'studentId'],
};
const TABLES = Object.keys(PRIMARY_KEYS) as Table[];

/** What all of Prisma's models have in common. */
interface Model {
  count(query?: { take: number }): Promise<number>;
  findMany(query: { where?: object; orderBy: object[]; take: number }): Promise<Row[]>;
  createMany(rows: { data: Row[] }): Promise<unknown>;
}

/** Tournaments, their entries, sheets and documents can be megabytes a row. */
const rowsAtOnce = (table: string): number => (/^Tournament|^Sheet|Document$/.test(table) ? 10 : 1000);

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
    target.transaction(async (client) => {
      await client.$executeRawUnsafe(`LOCK TABLE "${TABLES.join('","')}" IN EXCLUSIVE MODE`);
      for (const table of TABLES) {
        if (await modelOf(client, table).count({ take: 1 }))
          throw new UserError(`${target.location} is not empty, so nothing was copied. Copy into a new database.`);
      }
      let copied = 0;
      for (const table of TABLES) {
        for await (const rows of pagesOf(source, table)) {
          await modelOf(client, table).createMany({ data: rows });
          report((copied += rows.length));
        }
      }
    }),
  );
}

async function rowCount(client: Client): Promise<number> {
  const counts = await Promise.all(TABLES.map((table) => modelOf(client, table).count()));
  return counts.reduce((sum, count) => sum + count);
}

/** Each page starts from the last one's key, as skipping rows would take longer with every page. */
async function* pagesOf(source: Database, table: Table): AsyncGenerator<Row[]> {
  const [first, second = first] = PRIMARY_KEYS[table];
  const orderBy = PRIMARY_KEYS[table].map((column) => ({ [column]: 'asc' }));
  for (let where: object | undefined; ;) {
    const rows = await source.run((client) =>
      modelOf(client, table).findMany({ where, orderBy, take: rowsAtOnce(table) }),
    );
    const last = rows.at(-1);
    if (!last) return;
    where = {
      [first]: { gte: last[first] },
      OR: [first, second].map((column) => ({ [column]: { gt: last[column] } })),
    };
    yield rows;
  }
}

function modelOf(client: Client, table: Table): Model {
  return client[(table.charAt(0).toLowerCase() + table.slice(1)) as Uncapitalize<Table>] as unknown as Model;
}
