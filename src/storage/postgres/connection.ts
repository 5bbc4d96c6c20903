import { Socket } from 'node:net';
import { escapeIdentifier, type ClientBase, type ClientConfig } from 'pg';
import { UserError } from '../../support/userError';

const SILENCE_LIMIT_MS = 12_000;

/** In milliseconds, unless the address says otherwise. They turn a stuck server into an error, and so into a 503. */
const TIME_LIMITS = {
  statement_timeout: '8000',
  lock_timeout: '1000',
  // Frees the row locks of an instance that vanished in mid-commit.
  idle_in_transaction_session_timeout: '10000',
};

export function connectionSettings(url: string): ClientConfig {
  const address = new URL(url);
  for (const name of Object.keys(TIME_LIMITS)) address.searchParams.delete(name);
  return {
    connectionString: address.href,
    application_name: 'tabletop-referee',
    connectionTimeoutMillis: 5000,
    stream: impatientSocket,
    keepAlive: true,
  };
}

/** By a query, as PgBouncer refuses start-up parameters that it does not know. */
export async function prepareSession(client: ClientBase, url: string): Promise<void> {
  const schema = schemaIn(url);
  const given = new URL(url).searchParams;
  const settings = {
    ...Object.fromEntries(Object.entries(TIME_LIMITS).map(([name, limit]) => [name, given.get(name) ?? limit])),
    // An answered move must be on disk even if the server's default is laxer.
    synchronous_commit: 'on',
    search_path: schema && escapeIdentifier(schema),
  };
  await client.query('SELECT set_config(key, value, false) FROM json_each_text($1)', [JSON.stringify(settings)]);
}

export function schemaIn(url: string): string | undefined {
  const schema = new URL(url).searchParams.get('schema') ?? undefined;
  if (schema === undefined || /^[\w-]{1,63}$/.test(schema)) return schema;
  throw new UserError('The schema in the PostgreSQL address must be 1 to 63 of A-Z, a-z, 0-9, "_" and "-".');
}

/**
 * The driver's own `query_timeout` would hand the connection back to the pool with its transaction
 * still open, for the next commit to complete by half. A destroyed socket is never reused.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_LIMIT_MS, () => socket.destroy(new Error('PostgreSQL stopped answering')));
}

/** The address without its user, its password or any parameter but the schema. */
export function printableAddress(url: string): string {
  if (!URL.canParse(url) || /@/.test(new URL(url).pathname + new URL(url).hash)) {
    throw new UserError(
      'The PostgreSQL address must read postgresql://USER:PASSWORD@HOST/DATABASE, with special characters percent-encoded.',
    );
  }
  const { host, pathname } = new URL(url);
  const schema = schemaIn(url);
  return `postgresql://${host}${pathname}${schema ? `?schema=${schema}` : ''}`;
}
