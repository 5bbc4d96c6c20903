import path from 'node:path';
import { itemAt } from '../src/rules/lists';
import { compare } from './load/measure';
import { pigPlayer } from './load/players';
import { createCluster } from '../tests/rig/postgresCluster';
import { folderOnDisk } from '../tests/rig/scratch';
import { killAllServers, startReferee } from '../tests/rig/serverProcess';

async function main(): Promise<void> {
  const cluster = await createCluster();
  try {
    const sqlite = await startReferee(path.join(folderOnDisk(), 'referee.db'));
    const instances = await Promise.all([1, 2].map(() => startReferee(`${cluster.url}/postgres`)));
    const contenders = {
      SQLite: () => pigPlayer(sqlite.url),
      'PostgreSQL, one instance': () => pigPlayer(itemAt(instances, 0).url),
      'PostgreSQL, two instances': (client: number) => pigPlayer(itemAt(instances, client % 2).url),
    };
    console.log('Pig, 64 clients');
    console.table(await compare(contenders, 64));
  } finally {
    killAllServers();
    cluster.remove();
  }
}

void main();
