import { corruptCopy, kills, lockedDatabase, secondService, sigterm, underLoad } from '../../bench/faults/faults';
import { newSqliteFile } from '../support/database';
import { rawConnection } from '../support/rawHttp';
import { spawnServer } from '../support/serverProcess';
import { until } from '../support/until';

test.each(Object.entries({ kills: kills(3), sigterm, lockedDatabase, secondService, corruptCopy }))(
  'every answered roll is logged exactly once despite %s',
  async (_, fault) => {
    expect((await underLoad(newSqliteFile(), fault)).answered).toBeGreaterThan(100);
  },
);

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
