import { createCluster } from '../rig/postgresCluster';

export default async function startCluster() {
  const cluster = await createCluster();
  Object.assign(globalThis, { testCluster: cluster });
  process.env.TEST_CLUSTER_URL = cluster.url;
}
