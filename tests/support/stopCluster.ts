import type { Cluster } from '../rig/postgresCluster';

declare const testCluster: Cluster;

export default function stopCluster() {
  testCluster.remove();
}
