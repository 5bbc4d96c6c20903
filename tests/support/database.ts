import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { Client } from 'pg';
import { scratchFolder } from './command';

/** Set by the jest project that runs the storage and API suites on PostgreSQL. */
declare const TEST_ON_POSTGRES: boolean | undefined;

export const IS_ON_POSTGRES = typeof TEST_ON_POSTGRES !== 'undefined';

export const newSqliteFile = () => path.join(scratchFolder(), 'referee.db');

export async function onPostgres(url: string, statement: string) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

export async function newPostgresDatabase(clusterUrl: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`${clusterUrl}/postgres`, `CREATE DATABASE ${name}`);
  return `${clusterUrl}/${name}`;
}

/** The service gives up on a lock after a second, and on a busy machine its holder may stall for longer. */
export const waitingForLocks = (url: string) => `${url}?lock_timeout=0`;

/** An empty database on the engine under test. */
export async function newDatabaseUrl() {
  if (!IS_ON_POSTGRES) return `file:${newSqliteFile()}`;
  return waitingForLocks(await newPostgresDatabase(process.env.TEST_CLUSTER_URL!));
}
