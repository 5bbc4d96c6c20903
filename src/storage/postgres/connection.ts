import { Socket } from 'node:net';
import type { PoolConfig } from 'pg';
import { UserError } from '../../support/userError';

const SILENCE_LIMIT_MS = 12_000;

/** The time limits turn a server that has gone silent into an error, and so into a 503. */
export function connectionSettings(url: string): PoolConfig {
  return {
    connectionString: url,
    application_name: 'tabletop-referee',
    connectionTimeoutMillis: 5000,
    statement_timeout: 8000,
    stream: impatientSocket,
    // Frees the row locks of an instance that vanished in mid-commit.
    idle_in_transaction_session_timeout: 10_000,
    keepAlive: true,
    // An answered move must be on disk even if the server's default is laxer.
    options: '-c synchronous_commit=on',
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
  const withoutUser = url.replace(/\/\/[^/?#]*@/, '//');
  if (!URL.canParse(withoutUser) || new URL(withoutUser).pathname.includes('@')) {
    throw new UserError(
      'The PostgreSQL address is not a valid URL. Percent-encode special characters in the password.',
    );
  }
  const { host, pathname } = new URL(withoutUser);
  return `postgresql://${host}${pathname}`;
}
