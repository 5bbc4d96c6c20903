import type { Database } from './database';
import { parseDatabaseUrl } from './databaseUrl';

/** Opens the database, creating or migrating it as needed. Only the chosen engine's code is loaded. */
export async function openDatabase(url: string): Promise<Database> {
  const address = parseDatabaseUrl(url);
  if (address.engine === 'postgresql') {
    const { PostgresDatabase } = await import('./postgres/postgresDatabase');
    return PostgresDatabase.open(address.url);
  }
  const { SqliteDatabase } = await import('./sqlite/sqliteDatabase');
  return SqliteDatabase.open(address.file);
}
