import { spawn } from 'node:child_process';
import { once } from 'node:events';
import Sqlite from 'better-sqlite3';
import { corruptCopy, kills, lockedDatabase, secondService, sigterm, underLoad } from '../rig/faults';
import { range } from '../../src/rules/lists';
import { REFEREE } from '../support/command';
import { newSqliteFile } from '../support/database';
import { rawConnection } from '../support/rawHttp';
import { spawnServer } from '../support/serverProcess';
import { openStream } from '../support/stream';
import { until } from '../support/until';

test('every answered roll is logged exactly once despite kills, SIGTERM, a lock, a second service and a corrupt copy', async () => {
  const rollers = await underLoad(newSqliteFile(), async (rig) => {
    for (const fault of [kills(3), sigterm, lockedDatabase, secondService, corruptCopy]) {
      await fault(rig);
      await rig.rollers.progress(50);
    }
  });
  expect(rollers.answered).toBeGreaterThan(350);
});

test('SIGTERM lets a request that has begun finish', async () => {
  const server = await spawnServer();
  const { socket, received, closed } = await rawConnection(server.url);
  socket.write('POST /v1/dice HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n');
  await until(() => received().includes('100 Continue'));
  const stopped = server.stop();
  await until(() =>
    fetch(`${server.url}/health`).then(
      () => false,
      () => true,
    ),
  );
  socket.write('{}');
  expect([await closed, await stopped]).toEqual([expect.stringContaining('201 Created'), 0]);
});

test('SIGTERM exits even though nobody reads the log', async () => {
  const child = spawn(process.execPath, [
    REFEREE,
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--database-url',
    newSqliteFile(),
  ]);
  const url = /http:[^ ]+\d/.exec(String(await once(child.stderr, 'data')))![0];
  const { socket, received } = await rawConnection(url);
  for (const batch of range(40)) {
    socket.write('GET /health HTTP/1.1\r\nHost: x\r\n\r\n'.repeat(200));
    await until(() => received().split('"ok"').length > 200 * (batch + 1));
  }
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test("a deletion that fails leaves the game's streams alive", async () => {
  const file = newSqliteFile();
  const server = await spawnServer(file);
  const die = await server.create('dice', {});
  const stream = await openStream(server.url, die.id);
  const intruder = new Sqlite(file).exec('BEGIN IMMEDIATE');
  expect((await server.delete(`/v1/games/${die.id}`)).status).toBe(503);
  intruder.close();
  await server.post(`${die.path}/rolls`);
  await stream.reached(2);
});
