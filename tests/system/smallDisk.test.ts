import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, statfsSync, statSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { range } from '../../src/rules/lists';
import { ADMIN_TOKEN, killAllServers, startProcess } from '../rig/serverProcess';
import { clientOf, outcome, type Client } from '../support/client';
import { REFEREE, scratchFolder } from '../support/command';
import { copyOfRelease, expectWholeRelease } from '../support/releases';
import { until } from '../support/until';

const MB = 2 ** 20;
const FIRST_RELEASE = 'format-1';
const admin = { token: ADMIN_TOKEN };
/** About 700 KB. */
const BOT_RACE = { players: range(5).map((id) => ({ name: `Bot ${id}`, bot: 'random' })), fieldCount: 20, seed: 3 };

const unmounts: (() => void)[] = [];
afterAll(() => [killAllServers, ...unmounts].forEach((end) => end()));

/** A real file system, mounted in a namespace of its own, which takes no privilege on Linux. */
async function smallDisk(megabytes: number) {
  const folder = scratchFolder();
  const mount = `mount -t tmpfs -o size=${megabytes}m small "$0" && echo mounted && exec cat`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', mount, folder]);
  unmounts.push(() => holder.kill());
  const [said] = await Promise.race([once(holder.stdout, 'data'), once(holder.stderr, 'data')]);
  expect(String(said)).toBe('mounted\n');

  const fromOutside = (name: string) => path.join(`/proc/${holder.pid}/root`, folder, name);
  const free = () => statfsSync(fromOutside('.')).bavail * statfsSync(fromOutside('.')).bsize;
  return {
    file: fromOutside('referee.db'),
    free,
    /** As another program would. */
    fill(leaving = 0) {
      try {
        appendFileSync(fromOutside('other'), Buffer.alloc(free() - leaving));
      } catch (error) {
        // The service wrote meanwhile.
        expect(error).toMatchObject({ code: 'ENOSPC' });
      }
    },
    async serve(...flags: string[]) {
      const enter = [`--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
      const env = { PORT: '0', HOST: '127.0.0.1', DATABASE_URL: path.join(folder, 'referee.db'), ADMIN_TOKEN };
      const server = await startProcess([...enter, process.execPath, REFEREE, 'serve', ...flags], env, 'nsenter');
      return { ...server, ...clientOf(() => server.url) };
    },
  };
}

async function refusalOf(request: () => ReturnType<Client['post']>) {
  for (let tries = 0; tries < 2000; tries++) {
    const answer = await request();
    if (answer.status >= 400) return outcome(answer);
  }
  return 'none';
}

/** Erasing nothing waits for the start's upkeep, which lets go of the spare file, and then settles the log. */
const settled = async (server: Client) =>
  expect(outcome(await server.delete('/v1/games?label=none', admin))).toBe('200');

/** A file of the first release, which cannot shrink, with games of the given megabytes, each labelled with its id. */
function oldFileWith(games: Record<string, number>) {
  const file = copyOfRelease(FIRST_RELEASE);
  const database = new Sqlite(file);
  for (const [id, megabytes] of Object.entries(games)) {
    database.exec(`
      INSERT INTO Game (id, label, kind, status, settings, script, createdAt) VALUES ('${id}', '${id}', 'die', 'playing', '{}', '{}', 1);
      WITH RECURSIVE log(version) AS (SELECT 0 UNION ALL SELECT version + 1 FROM log LIMIT ${megabytes * 2200})
      INSERT INTO Action SELECT '${id}', version, version, 1, hex(randomblob(200)) FROM log`);
  }
  expect(database.pragma('auto_vacuum', { simple: true })).toBe(0);
  database.close();
  return file;
}

test('a runaway stops at the reserve, and erasing works even when something else has taken that', async () => {
  const disk = await smallDisk(24);
  let server = await disk.serve();
  const die = await server.create('dice', {});
  const roll = () => server.post(`${die.path}/rolls`);
  const first = await server.create('turtle-games', BOT_RACE);
  expect(await refusalOf(() => server.post('/v1/turtle-games', { ...BOT_RACE, label: 'x' }))).toBe('507 storage-full');
  expect(disk.free()).toBeGreaterThan(3 * MB);
  expect(outcome(await roll())).toBe('200');

  await settled(server);
  disk.fill();
  await until(async () => (await server.get('/health')).body.storage === 'full');
  expect(outcome(await server.delete(`/v1/games/${first.id}`))).toBe('204');

  disk.fill();
  expect(await refusalOf(roll)).toBe('503 storage-unavailable');
  const { version } = (await server.get(die.path)).body;
  await server.stop('SIGKILL');
  disk.fill();
  server = await disk.serve();
  await settled(server);
  disk.fill();
  expect((await server.delete('/v1/games?label=x', admin)).body.deleted).toBeGreaterThan(5);
  expect(statSync(disk.file).size).toBeLessThan(MB / 2);
  expect((await roll()).body.version).toBe(version + 1);
});

test("the first release's file is erased from with next to no room, and shrinks at a start once a copy of the rest fits", async () => {
  const disk = await smallDisk(24);
  copyFileSync(oldFileWith({ a: 10, b: 10 }), disk.file);
  const full = statSync(disk.file).size;
  disk.fill(MB);
  let server = await disk.serve();
  expect(outcome(await server.post('/v1/dice'))).toBe('507 storage-full');

  expect((await server.delete('/v1/games?label=a', admin)).body).toEqual({ deleted: 1 });
  expect(statSync(disk.file).size).toBeGreaterThanOrEqual(full);
  expect(outcome(await server.post('/v1/dice', { label: 'b' }))).toBe('201');

  expect((await server.delete('/v1/games?label=b', admin)).body).toEqual({ deleted: 2 });
  await server.stop();
  server = await disk.serve();
  expect(statSync(disk.file).size).toBeLessThan(MB);
  await expectWholeRelease(server, FIRST_RELEASE);
});
