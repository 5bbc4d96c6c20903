import { Socket } from 'node:net';
import type { PoolConfig } from 'pg';
import { UserError } from '../../support/userError';

const SILENCE_LIMIT_MS = 12_000;

/** The time limits turn a server that has gone silent into an error, and so into a 503. */
export function connectionSettings(url: string): PoolConfig {
  const address = new URL(url);
  const ownOptions = address.searchParams.get('options') ?? '';
  // Left in the address, they would replace ours.
  address.searchParams.delete('options');
  return {
    connectionString: address.href,
    application_name: 'tabletop-referee',
    connectionTimeoutMillis: 5000,
    statement_timeout: 8000,
    lock_timeout: 1000,
    stream: impatientSocket,
    // Frees the row locks of an instance that vanished in mid-commit.
    idle_in_transaction_session_timeout: 10_000,
    keepAlive: true,
    // An answered move must be on disk even if the server's default is laxer.
    options: `${ownOptions} -c synchronous_commit=on`,
  };
}

/**
 * The driver's own `query_timeout` would hand the connection back to the pool with its transaction
 * still open, for the next commit to complete by half. A destroyed socket is never reused.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_LIMIT_MS, () => socket.destroy(new Error('PostgreSQL stopped answering')));
}

/** The address without its user, password or parameters. */
export function printableAddress(url: string): string {
  if (!URL.canParse(url) || /@/.test(new URL(url).pathname + new URL(url).hash)) {
    throw new UserError(
      'The PostgreSQL address must read postgresql://USER:PASSWORD@HOST/DATABASE, with special characters percent-encoded.',
    );
  }
  const { host, pathname } = new URL(url);
  return `postgresql://${host}${pathname}`;
}
