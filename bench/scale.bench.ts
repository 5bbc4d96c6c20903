import { statSync } from 'node:fs';
import path from 'node:path';
import type { PigGameView } from '../src/contract/pig';
import { itemAt, range } from '../src/rules/lists';
import { Connection } from './load/connection';
import { compare, median, report, residentMegabytes, timed, type Contender } from './load/measure';
import { pigPlayer, turtlesPlayer, TWO_PLAYERS } from './load/players';
import { folderOnDisk } from '../tests/rig/scratch';
import { ADMIN_TOKEN, killAllServers, startReferee, type ServerProcess } from '../tests/rig/serverProcess';

const CLIENTS = 64;
const WITHIN_A_QUARTER = { least: 0.75 };

const newFile = (): string => path.join(folderOnDisk(), 'referee.db');

/** Calls `work` `count` times in all, over 64 connections. */
async function repeat(
  url: string,
  count: number,
  work: (connection: Connection, index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  await Promise.all(
    range(CLIENTS).map(async () => {
      const connection = await Connection.open(url);
      while (next < count) await work(connection, next++);
      connection.close();
    }),
  );
}

/** Pig games of `rolls` actions each. As nobody holds, they can go on for ever. */
async function storeGames(url: string, count: number, rolls: number): Promise<string[]> {
  const ids: string[] = [];
  await repeat(url, count, async (connection) => {
    const { id } = await connection.post<PigGameView>('/v1/pig-games', { players: TWO_PLAYERS });
    ids.push(id);
    for (let roll = 0; roll < rolls; roll++) await connection.post(`/v1/pig-games/${id}/roll`);
  });
  return ids;
}

async function timeToFirstAnswer(file: string, signal: NodeJS.Signals = 'SIGTERM'): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    const { url, stop } = await startReferee(file);
    await fetch(`${url}/v1/dice`, { method: 'POST' });
    times.push((performance.now() - start) / 1000);
    await stop(signal);
  }
  return median(times);
}

async function firstMoves({ url }: ServerProcess, ids: readonly string[]): Promise<number> {
  const connection = await Connection.open(url);
  const times: number[] = [];
  for (const id of ids) times.push(await timed(() => connection.post(`/v1/pig-games/${id}/roll`)));
  connection.close();
  return median(times);
}

async function manyGames(): Promise<void> {
  const [smallFile, largeFile] = [newFile(), newFile()];
  let [small, large] = [await startReferee(smallFile), await startReferee(largeFile)];
  const smallIds = await storeGames(small.url, 1000, 5);
  const largeIds = await storeGames(large.url, 100_000, 5);
  report('Peak resident MB over 100,000 games', residentMegabytes(large.child.pid, 'VmHWM'), { most: 400 });

  await Promise.all([small.stop(), large.stop()]);
  [small, large] = [await startReferee(smallFile), await startReferee(largeFile)];
  const scattered = range(1000).map((index) => itemAt(largeIds, (index * 7919) % largeIds.length));
  report('First move of an uncached game among 1,000, ms', await firstMoves(small, smallIds));
  report('First move of an uncached game among 100,000, ms', await firstMoves(large, scattered));
  report('Its second move, ms', await firstMoves(large, scattered));

  const rates = await compare({ small: () => pigPlayer(small.url), large: () => pigPlayer(large.url) }, CLIENTS);
  report(
    'Rate with 100,000 stored games / with 1,000',
    rates.large.perSecond / rates.small.perSecond,
    WITHIN_A_QUARTER,
  );

  const erasure = { method: 'DELETE', headers: { Authorization: `Bearer ${ADMIN_TOKEN}` } };
  const erase = (query: string): Promise<number> => timed(() => fetch(`${large.url}/v1/games?${query}`, erasure));
  await fetch(`${large.url}/v1/dice`, { method: 'POST', body: JSON.stringify({ label: 'one' }) });
  report('Erasing one game and its names among 100,000, ms', await erase('label=one'));
  report('An erasure by label that matches nothing, ms', await erase('label=none'), { most: 100 });
  report('An erasure by date that matches nothing, ms', await erase('before=2000-01-01'));

  await Promise.all([small.stop(), large.stop()]);
  report('Database of 100,000 games, MB', statSync(largeFile).size / 2 ** 20);
  report('Seconds to the first answer, new database', await timeToFirstAnswer(newFile()), { most: 1.5 });
  report('Seconds to the first answer, 100,000 games', await timeToFirstAnswer(largeFile), { most: 1.5 });
  report('The same after kill -9, with the whole file checked', await timeToFirstAnswer(largeFile, 'SIGKILL'));
}

async function longGames(): Promise<void> {
  const { url, stop } = await startReferee(newFile());
  const old = await storeGames(url, CLIENTS, 10_000);
  const rate = async (ids: readonly string[]): Promise<number> =>
    1 /
    (await timed(() =>
      repeat(url, CLIENTS * 20, (connection, index) => connection.post(`/v1/pig-games/${ids[index % CLIENTS]}/roll`)),
    ));
  const ratios: number[] = [];
  for (let round = 0; round < 31; round++)
    ratios.push((await rate(old)) / (await rate(await storeGames(url, CLIENTS, 1))));
  report("Rate at a game's 10,000th action / around its 10th", median(ratios), WITHIN_A_QUARTER);
  await stop();
}

async function bytesPerRequest(playerAt: (url: string) => ReturnType<Contender>): Promise<number> {
  const file = newFile();
  const { url, stop } = await startReferee(file);
  const movesEach = 500;
  await Promise.all(
    range(CLIENTS).map(async () => {
      const player = await playerAt(url);
      for (let move = 0; move < movesEach; move++) await player.move();
      player.close();
    }),
  );
  await stop();
  return statSync(file).size / (CLIENTS * movesEach);
}

async function main(): Promise<void> {
  report('Bytes on disk a move, two-player Pig', await bytesPerRequest(pigPlayer), { most: 1000 });
  report(
    'Bytes on disk a move (newRound and makeMove), five-player turtles',
    2 * (await bytesPerRequest(turtlesPlayer)),
    { most: 1000 },
  );
  await manyGames();
  await longGames();
}

void main().finally(killAllServers);
