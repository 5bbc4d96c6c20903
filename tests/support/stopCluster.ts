import type { Cluster } from '../../bench/postgresCluster';

declare const testCluster: Cluster;

export default function stopCluster() {
  testCluster.remove();
}
