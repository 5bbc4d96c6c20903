import { createCluster, type Cluster } from '../rig/postgresCluster';
import { newPostgresDatabase } from './database';

/** A cluster for one test file alone, which may therefore crash it. */
export function useCluster() {
  let cluster: Cluster;
  beforeAll(async () => void (cluster = await createCluster()));
  afterAll(() => cluster.remove());
  return {
    newDatabase: () => newPostgresDatabase(cluster.url),
    crash: () => cluster.crash(),
    start: () => cluster.start(),
  };
}
