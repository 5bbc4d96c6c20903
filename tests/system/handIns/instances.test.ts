import { range } from '../../../src/rules/lists';
import { packageFile } from '../../../src/support/packageFiles';
import { filesIn } from '../../rig/uploads';
import { useCluster } from '../../support/cluster';
import { onPostgres, waitingForLocks } from '../../support/database';
import { graded, HAND_IN_FLAGS, handIn } from '../../support/handIns';
import { spawnServer } from '../../support/serverProcess';
import { until } from '../../support/until';
import { withGradingHeld } from './holdGrading';

const cluster = useCluster();
const WORK = filesIn(packageFile('examples', 'handins', 'alva'));

test("instances with --hand-ins share the queue, one finishes a killed one's, and any instance reads", async () => {
  const url = waitingForLocks(await cluster.newDatabase());
  const grader = () => spawnServer(url, {}, [...HAND_IN_FLAGS, '--jobs', '1']);
  const [a, b, plain] = await Promise.all([grader(), grader(), spawnServer(url)]);
  const runners = async (status: string) =>
    (await onPostgres(url, `SELECT DISTINCT runner FROM "HandIn" WHERE status = '${status}'`)).length;

  const sent = await withGradingHeld(a, () =>
    withGradingHeld(b, async () => {
      const retries = await Promise.all([a, b, a, b].map((server) => handIn(server, WORK, {}, { key: 'once' })));
      expect(new Set(retries.map(({ id }) => id)).size).toBe(1);
      const others = await Promise.all(range(3).map((index) => handIn(a, WORK, { student: `${index}` })));
      await until(async () => (await runners('running')) === 2);
      await b.stop('SIGKILL');
      return [retries[0], ...others];
    }),
  );
  // In place of waiting for the dead one's lease to run out.
  await onPostgres(url, `UPDATE "HandIn" SET "leaseUntil" = 1 WHERE status = 'running'`);

  const views = await Promise.all(sent.map((each) => graded(plain, each)));
  expect(views.map(({ verdict }) => verdict)).toEqual(Array(4).fill('pass'));
  expect(await onPostgres(url, 'SELECT kind, COUNT(*) FROM "HandInDocument" GROUP BY kind ORDER BY kind')).toEqual([
    { kind: 'feedback', count: '4' },
    { kind: 'report', count: '4' },
    { kind: 'translations', count: '4' },
  ]);
  await Promise.all([a.stop(), plain.stop()]);
});
