import { useCluster } from '../../support/cluster';
import { referee } from '../../support/command';
import { waitingForLocks } from '../../support/database';
import { newPlatform, postForm, refusalIn } from '../../support/lti';
import { ANNA, BO, CIA } from '../../support/ltiPlatform';
import { spawnServer } from '../../support/serverProcess';

const cluster = useCluster();

test('a course that is copied to two instances keeps its key, and they send each mark once', async () => {
  const first = await spawnServer();
  const { platform, openCourse, formFor, sentScores, moveTo } = await newPlatform(first);
  const keys = async ({ url }) => (await fetch(`${url}/lti/jwks`)).json();
  const course = await openCourse();
  const key = await keys(first);
  await course.automatic(true);
  await course.decide(ANNA, 1);
  await course.sent();
  platform.intercept = (_request, response) => void response.sendStatus(503);
  await course.decide(BO, 2);
  await first.stop();

  const url = waitingForLocks(await cluster.newDatabase());
  expect(referee(['copy', first.databaseUrl, url]).status).toBe(0);
  const [a, b] = [await spawnServer(url), await spawnServer(url)];
  moveTo(a);
  expect([await keys(a), await keys(b)]).toEqual([key, key]);
  platform.intercept = undefined;
  const form = await formFor(CIA);
  expect((await postForm(`${b.url}/lti/launch`, form)).status).toBe(303);
  expect(await refusalIn(postForm(`${a.url}/lti/launch`, form))).toMatch(/^403 .*already been used/);
  await course.decide(CIA, 3);
  await course.sent();
  expect(sentScores().sort()).toEqual(['11 1', '12 2', '13 3']);
});
