import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaClient } from '../../generated/sqlite/client';
import { Conflict, StorageUnavailable, type Database, type Models, type Sql } from '../database';
import { driverFault } from '../driverErrors';
import { sqlOver } from '../sql';
import { keptAdminToken, tokenFileOf } from './adminTokenFile';
import { claimFile, explain } from './file';

/** Waiting for another program's lock freezes the event loop, so give up soon. */
const LOCK_WAIT_MS = 50;

const PRAGMAS = ['synchronous = FULL', 'foreign_keys = ON', 'secure_delete = ON', 'temp_store = MEMORY'];

export class SqliteDatabase implements Database {
  readonly shared = false;
  private readonly sql: Sql;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly location: string,
    private readonly prisma: PrismaClient,
    private readonly release: () => void,
  ) {
    this.sql = sqlOver(prisma);
  }

  static async open(file: string): Promise<SqliteDatabase> {
    const release = claimFile(file);
    const adapter = new PrismaBetterSqlite3({ url: file, timeout: LOCK_WAIT_MS, fileMustExist: true });
    const database = new SqliteDatabase(file, new PrismaClient({ adapter }), release);
    try {
      for (const pragma of PRAGMAS) await database.sql.query(`PRAGMA ${pragma}`);
      return database;
    } catch (error) {
      await database.close();
      throw explain(error, file);
    }
  }

  /**
   * The adapter has one connection and locks only its own transactions, so a statement sent beside
   * an open transaction would join it, and vanish with its rollback. Hence one queue for everything.
   */
  run<T>(work: (models: Models, sql: Sql) => Promise<T>): Promise<T> {
    const result = this.queue
      .then(() => work(this.prisma, this.sql))
      .catch(async (error: unknown) => {
        // A failed COMMIT can leave the transaction open, and later writes would be lost in it.
        await this.sql.execute('ROLLBACK').catch(() => undefined);
        throw classify(error);
      });
    this.queue = result.catch(() => undefined);
    return result;
  }

  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.run((_, sql) => inTransaction(sql, work));
  }

  announce(): Promise<void> {
    return Promise.resolve();
  }

  listen(): Promise<void> {
    return Promise.resolve();
  }

  /**
   * `secure_delete` zeroes a deleted row, but not the copies left in pages that it moved out of
   * earlier. Rewriting the two tables with names and labels frees, and so zeroes, all their pages,
   * at a fraction of the cost of VACUUM. Then the log, which holds old pages, is emptied.
   */
  scrub(): Promise<void> {
    return this.run(async (_, sql) => {
      await sql.execute('PRAGMA foreign_keys = OFF');
      try {
        await inTransaction(sql, async () => {
          for (const table of ['Game', 'Player']) {
            await sql.execute(`CREATE TEMP TABLE kept AS SELECT * FROM "${table}"`);
            await sql.execute(`DELETE FROM "${table}"`);
            await sql.execute(`INSERT INTO "${table}" SELECT * FROM kept`);
            await sql.execute('DROP TABLE kept');
          }
        });
      } finally {
        // The setting cannot change while a failed transaction is open.
        await sql.execute('ROLLBACK').catch(() => undefined);
        await sql.execute('PRAGMA foreign_keys = ON');
      }
      const [checkpoint] = await sql.query<{ busy: bigint }>('PRAGMA wal_checkpoint(TRUNCATE)');
      if (checkpoint?.busy) throw new StorageUnavailable('another program is reading the database');
    });
  }

  keepAdminToken(fresh: string): Promise<{ token: string; keptIn: string }> {
    return Promise.resolve({ token: keptAdminToken(this.location, fresh), keptIn: tokenFileOf(this.location) });
  }

  async close(): Promise<void> {
    await this.queue;
    // Prisma would reconnect for a late caller, without the settings or the lock.
    this.run = () => Promise.reject(new StorageUnavailable('the database is closed'));
    await this.prisma.$disconnect();
    this.release();
  }
}

async function inTransaction<T>(sql: Sql, work: (sql: Sql) => Promise<T>): Promise<T> {
  await sql.execute('BEGIN IMMEDIATE');
  const result = await work(sql);
  await sql.execute('COMMIT');
  return result;
}

function classify(error: unknown): unknown {
  const { code, message } = driverFault(error);
  if (/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)/.test(code)) return new Conflict(message);
  return code.includes('SQLITE_') ? new StorageUnavailable(message) : error;
}
