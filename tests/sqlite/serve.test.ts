import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { packageVersion } from '../../src/support/packageFiles';
import { players, playOn } from '../support/client';
import { referee, scratchFolder } from '../support/command';
import { newSqliteFile } from '../support/database';
import { spawnServer } from '../support/serverProcess';

const everythingBeside = (file: string) =>
  Buffer.concat(readdirSync(path.dirname(file)).map((name) => readFileSync(path.join(path.dirname(file), name))));

test('--version and --help answer', () => {
  expect(referee(['--version'])).toMatchObject({ status: 0, stdout: `${packageVersion()}\n` });
  expect(referee(['serve', '--version']).stdout).toBe(`${packageVersion()}\n`);
  expect(referee(['serve', '--help']).stdout).toMatch(/PORT.*HOST.*DATABASE_URL.*ADMIN_TOKEN.*LOG_LEVEL/s);
});

test.each<[Record<string, string>, RegExp]>([
  [{ PORT: 'eighty' }, /PORT.*whole number from 0 to 65535/],
  [{ HOST: '' }, /HOST.*must not be empty/],
  [{ LOG_LEVEL: 'loud' }, /LOG_LEVEL.*debug, info/],
  [{ DATABASE_URL: 'mysql://user:secret@localhost/db' }, /^The database must be a SQLite file/],
  [{ DATABASE_URL: 'file:///100%.db' }, /not a valid file URL/],
  [{ DATABASE_URL: 'postgresql://user:se#cret@localhost/db' }, /percent-encoded/],
  [{ DATABASE_URL: 'file:.' }, /is a folder/],
  [{ ADMIN_TOKEN: 'två ord' }, /must fit in a header/],
  [{ TRUST_PROXY: 'yes' }, /--trust-proxy must be/],
])('the bad setting %j gets a plain sentence', (env, sentence) => {
  const { status, stderr } = referee(['serve'], { cwd: scratchFolder(), env: { ...process.env, PORT: '0', ...env } });
  expect([status, stderr]).toEqual([2, expect.stringMatching(sentence)]);
  expect(stderr).not.toMatch(/\n\s+at |secret/);
});

test('a taken port gets a plain sentence', async () => {
  const { port } = new URL((await spawnServer()).url);
  const { status, stderr } = referee(['serve', '--port', port, '--database-url', newSqliteFile()]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`^Port ${port} is already in use.*\n$`)]);
});

test('an admin token is made at first start, kept private, and used again', async () => {
  const file = newSqliteFile();
  await (await spawnServer(file, { ADMIN_TOKEN: '' })).stop();
  const token = readFileSync(`${file}.admin-token`, 'utf8').trim();
  expect(statSync(`${file}.admin-token`).mode & 0o077).toBe(0);
  const server = await spawnServer(file, { ADMIN_TOKEN: '' });
  expect((await server.get('/v1/games', { token })).status).toBe(200);
});

test('the files hold no token, and no name once its label is erased', async () => {
  const file = newSqliteFile();
  const server = await spawnServer(file);
  const game = await server.create('pig-games', { players, goal: 9, access: 'seats', label: 'student-17' });
  await playOn(server, game, 99, { token: game.tokens.host });
  const holds = (...texts: string[]) => texts.map((text) => everythingBeside(file).includes(text));
  expect(holds('Łukasz', game.tokens.host, game.tokens.seats[0], server.adminToken)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  await server.delete('/v1/games?label=student-17', { token: server.adminToken });
  expect(holds('Åsa', 'Łukasz', 'student-17')).toEqual([false, false, false]);
});

test('a backup of a running service opens with its games, and overwrites nothing', async () => {
  const server = await spawnServer();
  const game = await playOn(server, await server.create('turtle-games', { players }), 6);
  const copy = newSqliteFile();
  const backup = (source: string) => referee(['backup', copy, '--database-url', source]);
  expect(backup(newSqliteFile()).stderr).toContain('There is no database at');
  expect(backup(server.databaseUrl).status).toBe(0);
  expect(backup(server.databaseUrl).stderr).toContain('already exists');
  expect((await (await spawnServer(copy)).get(game.path)).body).toEqual((await server.get(game.path)).body);
});
