import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import pLimit from 'p-limit';
import { PrismaClient } from '../../generated/sqlite/client';
import { CLIENT_OPTIONS, Conflict, StorageUnavailable } from '../database';
import type { Client, Database } from '../database';
import { driverFault } from '../driverErrors';
import { keptAdminToken, tokenFileOf } from './adminTokenFile';
import { claimFile, explain } from './file';
import { SqliteSpace } from './sqliteSpace';

/** Waiting for another program's lock freezes the event loop, so give up soon. */
const LOCK_WAIT_MS = 50;

const PRAGMAS = [
  'synchronous = FULL',
  'foreign_keys = ON',
  'secure_delete = ON',
  'temp_store = MEMORY',
  `journal_size_limit = ${8 * 2 ** 20}`,
];

export class SqliteDatabase implements Database {
  readonly shared = false;
  readonly space: SqliteSpace;
  private readonly prisma: PrismaClient;
  private readonly inTurn = pLimit(1);

  private constructor(
    readonly location: string,
    private readonly release: () => void,
  ) {
    const adapter = new PrismaBetterSqlite3({ url: location, timeout: LOCK_WAIT_MS, fileMustExist: true });
    this.prisma = new PrismaClient({ adapter, ...CLIENT_OPTIONS });
    this.space = new SqliteSpace(this);
  }

  static async open(file: string): Promise<SqliteDatabase> {
    const database = new SqliteDatabase(file, claimFile(file));
    try {
      for (const pragma of PRAGMAS) await database.prisma.$queryRawUnsafe(`PRAGMA ${pragma}`);
      // With no room even for this, the games can still be read.
      await database.space.reclaiming().catch(() => undefined);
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
  run<T>(work: (client: Client) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      try {
        return await work(this.prisma);
      } catch (error) {
        // A failed COMMIT can leave the transaction open, and later writes would be lost in it.
        await this.prisma.$executeRaw`ROLLBACK`.catch(() => undefined);
        throw classify(error);
      }
    });
  }

  transaction<T>(work: (client: Client) => Promise<T>): Promise<T> {
    return this.run(() => this.prisma.$transaction(work));
  }

  announce(): Promise<void> {
    return Promise.resolve();
  }

  listen(): Promise<void> {
    return Promise.resolve();
  }

  keepAdminToken(fresh: string): Promise<{ token: string; keptIn: string }> {
    return Promise.resolve({ token: keptAdminToken(this.location, fresh), keptIn: tokenFileOf(this.location) });
  }

  async close(): Promise<void> {
    await this.inTurn(() => undefined);
    // Prisma would reconnect for a late caller, without the settings or the lock.
    this.run = () => Promise.reject(new StorageUnavailable('the database is closed'));
    await this.prisma.$disconnect();
    this.space.close();
    this.release();
  }
}

function classify(error: unknown): unknown {
  const { code, message } = driverFault(error);
  if (/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)/.test(code)) return new Conflict(message);
  return code.includes('SQLITE_') ? new StorageUnavailable(message) : error;
}
