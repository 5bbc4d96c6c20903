import { ADMIN_TOKEN, killAllServers, startReferee } from '../rig/serverProcess';
import { clientOf } from './client';
import { newDatabaseUrl } from './database';

afterAll(killAllServers);

/** The built `referee serve` in a process of its own, on a new database unless given one. */
export async function spawnServer(databaseUrl?: string, env?: NodeJS.ProcessEnv, flags?: string[]) {
  databaseUrl ??= await newDatabaseUrl();
  const server = await startReferee(databaseUrl, env, { flags });
  return { ...server, ...clientOf(() => server.url), databaseUrl, adminToken: ADMIN_TOKEN };
}
