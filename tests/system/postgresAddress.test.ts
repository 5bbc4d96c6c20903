import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openDatabase } from '../../src/storage/openDatabase';
import { packageFile } from '../../src/support/packageFiles';
import { freePort } from '../rig/freePort';
import { unprivilegedUser } from '../rig/postgresCluster';
import { outcome } from '../support/client';
import { useCluster } from '../support/cluster';
import { referee, scratchFolder } from '../support/command';
import { onPostgres } from '../support/database';
import { copyOfRelease, expectWholeRelease, RELEASES } from '../support/releases';
import { spawnServer } from '../support/serverProcess';
import { openStream } from '../support/stream';
import { until } from '../support/until';

const cluster = useCluster();

async function sessionOf(url: string) {
  const database = await openDatabase(url);
  const [settings] = await database.run(
    (client) =>
      client.$queryRaw<object[]>`
      SELECT current_setting('synchronous_commit') AS flush, current_setting('statement_timeout') AS statement,
        current_setting('lock_timeout') AS lock, current_setting('idle_in_transaction_session_timeout') AS idle`,
  );
  await database.close();
  return settings;
}

/** PgBouncer as it comes, in session mode and tolerating no unknown start-up parameter, with room for two instances. */
async function behindPgBouncer(url: string, work: (pooledUrl: string) => Promise<void>) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const [settings, users] = [path.join(folder, 'pgbouncer.ini'), path.join(folder, 'users')];
  chmodSync(folder, 0o755);
  writeFileSync(users, '"referee" ""\n');
  writeFileSync(
    settings,
    `[databases]\n* = host=127.0.0.1 port=${new URL(url).port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\ndefault_pool_size = 30\nauth_type = trust\nauth_file = ${users}\n`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pooler = spawn('pgbouncer', [settings], { ...unprivilegedUser(), env, stdio: 'ignore' });
  await once(pooler, 'spawn');
  try {
    const pooledUrl = url.replace(/:\d+/, `:${port}`);
    await until(() => onPostgres(pooledUrl, 'SELECT 1').catch(() => undefined));
    await work(pooledUrl);
  } finally {
    pooler.kill();
  }
}

test('behind PgBouncer, sessions have their settings and instances hear of each other', async () => {
  const url = await cluster.newDatabase();
  await onPostgres(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
  await behindPgBouncer(`${url}?schema=course`, async (pooledUrl) => {
    expect(await sessionOf(pooledUrl)).toEqual({ flush: 'on', statement: '8s', lock: '1s', idle: '10s' });
    expect(await sessionOf(`${pooledUrl}&lock_timeout=2500`)).toMatchObject({ lock: '2500ms' });
    const [first, second] = await Promise.all([spawnServer(pooledUrl), spawnServer(pooledUrl)]);
    const die = await first.create('dice', {});
    const stream = await openStream(first.url, die.id);
    expect(outcome(await second.post(`${die.path}/rolls`))).toBe('200');
    await stream.reached(2);
    await Promise.all([first.stop(), second.stop()]);
  });
});

test("?schema= keeps a course's tables apart from another's, and from another program's", async () => {
  const url = await cluster.newDatabase();
  await onPostgres(url, 'CREATE TABLE "Game" (title TEXT)');
  const release = RELEASES[0]!;
  expect(referee(['copy', copyOfRelease(release), `${url}?schema=Course-A`])).toMatchObject({ status: 0 });
  const [a, b] = await Promise.all([spawnServer(`${url}?schema=Course-A`), spawnServer(`${url}?schema=b`)]);
  await expectWholeRelease(a, release);
  const die = await b.create('dice', {});
  expect([outcome(await a.get(die.path)), outcome(await b.get(die.path))]).toEqual(['404 game-not-found', '200']);
  expect(await onPostgres(url, 'SELECT id FROM b."Game"')).toEqual([{ id: die.id }]);
  await Promise.all([a.stop(), b.stop()]);
});

test('an address whose schema the first release ignored does not seem to lose its games', async () => {
  const url = await cluster.newDatabase();
  await onPostgres(url, readFileSync(packageFile('tests/fixtures/databases/format-1.postgresql.sql'), 'utf8'));
  await expect(openDatabase(`${url}?schema=course`)).rejects.toThrow(/"public" holds.*CREATE SCHEMA "course"/);
  await (await openDatabase(`${url}?schema=public`)).close();
  await (await openDatabase(`${url}?schema=course`)).close();
  await expect(openDatabase(`${url}?schema=a"b`)).rejects.toThrow('must be 1 to 63');
});
