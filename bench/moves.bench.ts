import path from 'node:path';
import type { PigGameView } from '../src/contract/pig';
import { Connection } from './load/connection';
import { compare, report, residentMegabytes } from './load/measure';
import { keyedPigPlayer, pigPlayer, turtlesPlayer, TWO_PLAYERS } from './load/players';
import { peerPigPlayer } from './peer/client';
import { installPeer } from './peer/peer';
import { folderOnDisk } from '../tests/rig/scratch';
import { killAllServers, startProcess, startReferee, type ServerProcess } from '../tests/rig/serverProcess';

const SECONDS_EACH = Number(process.env.SECONDS_EACH ?? 12);

function startScript(file: string, ...args: string[]): Promise<ServerProcess> {
  return startProcess(['--import', 'tsx', path.join(__dirname, file), ...args], { NODE_ENV: 'production' });
}

async function realView(url: string): Promise<string> {
  const connection = await Connection.open(url);
  const { id } = await connection.post<PigGameView>('/v1/pig-games', { players: TWO_PLAYERS, seed: 42 });
  const view = await connection.post(`/v1/pig-games/${id}/roll`);
  connection.close();
  return JSON.stringify(view);
}

async function main(): Promise<void> {
  installPeer();
  const referee = await startReferee(path.join(folderOnDisk(), 'referee.db'));
  const view = await realView(referee.url);
  const bare = await startScript('load/bareExpress.ts', view);
  const tuned = await startScript('load/bareExpress.ts', view, 'tuned');
  const inMemory = await startScript('peer/server.ts');
  const onFiles = await startScript('peer/server.ts', folderOnDisk());

  for (const clients of [64, 1]) {
    const rates = await compare(
      {
        'Express, no storage': () => pigPlayer(bare.url),
        'Express, no storage, tuned': () => pigPlayer(tuned.url),
        'referee, Pig': () => pigPlayer(referee.url),
        'referee, Pig with keys': () => keyedPigPlayer(referee.url),
        'referee, turtles': () => turtlesPlayer(referee.url),
        'boardgame.io, in memory': () => peerPigPlayer(inMemory.url),
        'boardgame.io, file store': () => peerPigPlayer(onFiles.url),
      },
      clients,
      clients === 1 ? SECONDS_EACH / 3 : SECONDS_EACH,
    );
    console.log(`Clients: ${clients}`);
    console.table(rates);
    if (clients === 1) continue;
    const ratio = rates['referee, Pig'].perSecond / rates['boardgame.io, in memory'].perSecond;
    report('referee, Pig / boardgame.io, in memory', ratio, { least: 1 });
    report("The referee's peak resident MB", residentMegabytes(referee.child.pid, 'VmHWM'), { most: 400 });
  }
}

void main().finally(killAllServers);
