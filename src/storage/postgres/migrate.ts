import { Client, escapeIdentifier } from 'pg';
import { packageFile } from '../../support/packageFiles';
import { UserError } from '../../support/userError';
import { driverFault } from '../driverErrors';
import { createLedgerSql, LEDGER, upgradeSql } from '../migrations';
import { connectionSettings, prepareSession, printableAddress, schemaIn } from './connection';

/** Any number, as long as every release uses the same. */
const MIGRATION_LOCK = 7_361_204;

const FORMAT_1_IN_DEFAULT_SCHEMA = `SELECT current_schema()
  WHERE to_regclass('"TournamentEntry"') IS NOT NULL AND to_regclass('"HandIn"') IS NULL`;

/**
 * Returns the schema that holds the tables. Instances that start together queue on a lock; the first
 * migrates and the others find nothing to do.
 */
export async function migrate(url: string): Promise<string> {
  const location = printableAddress(url);
  const client = new Client({ ...connectionSettings(url), stream: undefined });
  const column = async (text: string): Promise<string[]> =>
    (await client.query<[string]>({ text, rowMode: 'array' })).rows.flat();
  // The query under way reports the same fault.
  client.on('error', () => undefined);
  try {
    await client.connect();
    const [encoding] = await column('SHOW server_encoding');
    if (encoding !== 'UTF8') {
      throw new UserError(
        `${location} has the encoding ${encoding}, which cannot hold every name. Create it with UTF8.`,
      );
    }
    const [format1Schema] = await column(FORMAT_1_IN_DEFAULT_SCHEMA);
    await prepareSession(client, url);
    await client.query('SET statement_timeout = 0; SET lock_timeout = 0');
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const [existing] = await column('SELECT current_schema()');
    const schema = existing ?? schemaIn(url) ?? 'public';
    if (!existing && format1Schema) throw gamesLeftBehind(location, format1Schema, schema);
    if (!existing) await client.query(`CREATE SCHEMA ${escapeIdentifier(schema)}`);
    const tables = await column('SELECT tablename FROM pg_tables WHERE schemaname = current_schema()');
    const applied = tables.includes(LEDGER) ? await column(`SELECT migration_name FROM ${LEDGER}`) : [];
    const upgrade = upgradeSql(packageFile('prisma', 'postgresql', 'migrations'), location, tables, applied);
    if (upgrade) await client.query(`${createLedgerSql('TIMESTAMPTZ')}; ${upgrade}`);
    await client.query('COMMIT');
    return schema;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code, message } = driverFault(error);
    throw new UserError(`Cannot open the database ${location}: ${message || code}.`);
  } finally {
    await client.end();
  }
}

/** Format 1 was stored in the default schema whatever `?schema=` said, so starting afresh would seem to lose its games. */
function gamesLeftBehind(location: string, usualSchema: string, schema: string): UserError {
  return new UserError(
    `${location} names a schema that does not exist, while the schema "${usualSchema}" holds a referee's games. To go on with those, leave "schema" out of the address. To start afresh, run CREATE SCHEMA "${schema}".`,
  );
}
