import { once } from 'node:events';
import type { Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DieView } from '../src/contract/dice';
import type { TournamentView } from '../src/contract/pigStrategy';
import { range } from '../src/rules/lists';
import { encodeTable, noise } from '../tests/strategy/plainPig';
import { Connection, connectToLoopback } from './load/connection';
import { measure, percentile, report, residentMegabytes, timed } from './load/measure';
import { pigPlayer } from './load/players';
import { folderOnDisk } from '../tests/rig/scratch';
import { ADMIN_TOKEN, killAllServers, startReferee, type ServerProcess } from '../tests/rig/serverProcess';

const MAX_TOURNAMENT_MS = 120_000;

const start = (): Promise<ServerProcess> => startReferee(path.join(folderOnDisk(), 'referee.db'));

/** Resolves once the stream has delivered the event `seq`. */
async function reaches(stream: Socket, seq: number): Promise<void> {
  for (;;) {
    const [chunk] = (await once(stream, 'data')) as [Buffer];
    if (chunk.includes(`id: ${seq}\n`)) return;
  }
}

async function openStream(url: string, id: string): Promise<Socket> {
  const stream = connectToLoopback(url);
  stream.write(`GET /v1/games/${id}/stream HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  await reaches(stream, 1);
  return stream;
}

async function streams(): Promise<void> {
  const { url, child, stop } = await start();
  await measure(() => pigPlayer(url), 1, 1);
  const connection = await Connection.open(url);
  const newDie = async (): Promise<string> => (await connection.post<DieView>('/v1/dice')).id;

  const before = residentMegabytes(child.pid);
  const idle: Socket[] = [];
  while (idle.length < 2000) idle.push(await openStream(url, await newDie()));
  report('More MB resident with 2,000 streams of 2,000 games', residentMegabytes(child.pid) - before, { most: 150 });

  const id = await newDie();
  const watchers = await Promise.all(range(200).map(() => openStream(url, id)));
  const times: number[] = [];
  for (let seq = 2; seq < 502; seq++) {
    times.push(
      await timed(() =>
        Promise.all([...watchers.map((watcher) => reaches(watcher, seq)), connection.post(`/v1/dice/${id}/rolls`)]),
      ),
    );
  }
  report('From sending a move to the last of 200 watchers, 99th percentile, ms', percentile(times, 0.99), {
    most: 100,
  });
  for (const stream of [...idle, ...watchers]) stream.destroy();
  connection.close();
  await stop();
}

async function movesDuringATournament(): Promise<void> {
  const entries = range(200).map((entry) => ({
    // A letter past Latin-1 doubles the work of reading the body.
    name: `Łukasz ${entry}`,
    table: encodeTable(
      (mine, theirs, pot) => pot >= 12 + (entry % 20) + (theirs - mine) / 8 + 10 * noise(entry, mine, theirs, pot),
    ),
  }));
  const body = Buffer.from(JSON.stringify({ entries }));
  const { url, child, stop } = await start();
  await measure(() => pigPlayer(url), 1, 1);

  const player = await pigPlayer(url);
  const times: number[] = [];
  let tournament: TournamentView | undefined;
  const deadline = Date.now() + MAX_TOURNAMENT_MS;
  const isRunning = (): boolean => tournament?.status !== 'finished' && Date.now() < deadline;
  const playing = (async (): Promise<void> => {
    for (; isRunning(); await sleep(10)) times.push(await timed(() => player.move()));
  })();
  const elapsed = await timed(async () => {
    const created = await fetch(`${url}/v1/pig/tournaments`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
      body,
    });
    for (; isRunning(); await sleep(100)) {
      tournament = (await (await fetch(`${url}${created.headers.get('location')}`)).json()) as TournamentView;
    }
  });
  await playing;
  player.close();
  report('A tournament of 200 distinct tables over HTTP, upload to ranking, s', elapsed / 1000, { most: 10 });
  report('Peak resident MB of the service', residentMegabytes(child.pid, 'VmHWM'), { most: 500 });
  report(`Slowest of ${times.length} live moves meanwhile, ms`, Math.max(...times), { most: 100 });
  await stop();
}

void streams().then(movesDuringATournament).finally(killAllServers);
