import { useApi } from '../../support/api';
import { newPlatform } from '../../support/lti';
import { ANNA, BO, GRADEBOOK, learner, SCORE_SCOPE, TEACHER } from '../../support/ltiPlatform';
import { spawnServer } from '../../support/serverProcess';
import { until } from '../../support/until';

const api = useApi();
const isScore = ({ path }: { path: string }) => path.endsWith('/scores');

test('a platform that is down is tried again after longer and longer, and gets only the latest mark', async () => {
  const { platform, openCourse, sentScores } = await newPlatform(api);
  const course = await openCourse();
  await course.automatic(true);
  const tries: number[] = [];
  platform.intercept = (request, response) =>
    tries.push(Date.now()) % 2 ? void request.socket.destroy() : void response.sendStatus(502);
  await course.decide(ANNA, 1);
  await until(async () => /502/.test((await course.read('/passback')).problem));
  await course.decide(ANNA, 2);
  expect(await course.read('/passback')).toMatchObject({
    retryAt: expect.any(String),
    students: [{ state: 'waiting' }],
  });
  const resumed = new Promise<number>((resolve) => {
    platform.intercept = (_request, _response, next) => (resolve(Date.now()), next());
  });
  expect(await course.sent()).toEqual({ 11: 'arrived' });
  expect(sentScores()).toEqual(['11 2']);
  expect((await resumed) - tries[1]!).toBeGreaterThanOrEqual(2000);
  await until(async () => (await course.read('/passback')).problem === undefined);
});

test.each([
  [429, { 'Retry-After': '2' }, '', 2000],
  [403, {}, '403 Forbidden (Rate Limit Exceeded)', 5000],
])(
  'after a %i nothing is sent until the limit is over, even if the teacher asks',
  async (status, headers, text, ms) => {
    const { platform, openCourse } = await newPlatform(api);
    const course = await openCourse();
    await course.decide(ANNA, 1);
    const times: number[] = [];
    // The next call is held until then, or its success could clear the problem unseen.
    const askedAgain = until(async () => (await course.read('/passback')).problem).then(() => course.release());
    platform.intercept = (_request, response, next) =>
      times.push(Date.now()) === 1
        ? void response.status(status).set(headers).send(text)
        : void askedAgain.then(() => next());
    await course.release();
    await askedAgain;
    expect(await course.sent()).toEqual({ 11: 'arrived' });
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(ms);
  },
);

test('a roster goes on from the page where it was stopped, with a new token if the old is forgotten', async () => {
  const { platform, openCourse } = await newPlatform(api);
  const pages: unknown[] = [];
  platform.intercept = ({ path, query }, response, next) => {
    if (path !== '/roster' || pages.push(query.from) !== 2) return next();
    platform.tokens.clear();
    response.status(429).set('Retry-After', '0').end();
  };
  await openCourse();
  expect(pages).toEqual([undefined, '2', '2', '2', '4']);
});

test('a launch while the roster is being read has it read again', async () => {
  const { platform, launch } = await newPlatform(api);
  platform.intercept = async ({ query }, _response, next) => {
    if (query.from !== '4') return next();
    platform.intercept = undefined;
    platform.members[1] = learner('14', 'Dag Holm');
    await launch(TEACHER);
    next();
  };
  const { read } = await launch(TEACHER);
  await until(async () => (await read('/students')).count === 4);
});

test('without the roster, students are added as they come, and their marks are sent', async () => {
  const { platform, launch, sentScores } = await newPlatform(api);
  platform.intercept = ({ path }, response, next) => (path === '/roster' ? void response.sendStatus(403) : next());
  const teacher = await launch(TEACHER);
  await launch(ANNA);
  await api.post(`${teacher.path}/students/${ANNA.id}/decisions`, { result: 1 }, teacher);
  await api.post(`${teacher.path}/release`, undefined, teacher);
  await until(async () => sentScores().length > 0 && (await teacher.read('/passback')).rosterProblem?.includes('403'));
  expect(platform.calls.filter((call) => call === 'GET /roster')).toHaveLength(1);
});

test('a score that breaks the platform holds up no other', async () => {
  const { platform, openCourse, sentScores } = await newPlatform(api);
  const course = await openCourse();
  await course.decide(ANNA, 1);
  await course.decide(BO, 2);
  platform.intercept = ({ body }, response, next) =>
    body?.userId === ANNA.id ? void response.sendStatus(500) : next();
  await course.release();
  await until(() => sentScores().includes('12 2'));
  expect((await course.states())[ANNA.id]).toBe('waiting');
});

test('an older score that reaches the platform late does not replace the newer', async () => {
  const { platform, openCourse, sentScores } = await newPlatform(api);
  const course = await openCourse();
  await course.automatic(true);
  let late: (() => Promise<Response>) | undefined;
  platform.intercept = (request, response, next) => {
    if (!isScore(request) || late) return next();
    const { originalUrl, body, headers } = request;
    const held = { Authorization: headers.authorization!, 'Content-Type': headers['content-type']! };
    late = () => fetch(platform.url + originalUrl, { method: 'POST', headers: held, body: JSON.stringify(body) });
    void course.decide(ANNA, 2).then(() => response.sendStatus(504));
  };
  await course.decide(ANNA, 1);
  await course.sent();
  expect([(await late!()).status, sentScores()]).toEqual([409, ['11 2']]);
});

test('no column, redirect or next page leads to a site that is not registered', async () => {
  const { platform, openCourse, launch, register, sentScores } = await newPlatform(api);
  const { platform: other } = await newPlatform(api, { isRegistered: false });
  const course = await openCourse();
  const refusedAs = (field: string, path: string) =>
    until(async () => (await course.read('/passback'))[field]?.includes(`${other.url}${path}, which is not among`));
  platform.intercept = (request, response, next) => {
    if (isScore(request)) return response.redirect(307, `${other.url}/redirected`);
    return request.path === '/roster'
      ? void response.links({ next: `${other.url}/next` }).json({ members: [] })
      : next();
  };
  await launch(TEACHER);
  await refusedAs('rosterProblem', '/next');
  await course.decide(ANNA, 1);
  await course.release();
  await refusedAs('problem', '/redirected');
  await launch(TEACHER, { claims: { [GRADEBOOK]: { scope: [SCORE_SCOPE], lineitem: `${other.url}/columns/l1` } } });
  await refusedAs('problem', '/columns/l1/scores');
  expect(other.calls).toEqual([]);

  platform.intercept = undefined;
  other.intercept = (_request, response) => response.redirect(307, `${platform.url}/columns/l1/scores?type_id=7`);
  await register({ origins: [other.url] });
  await course.release();
  await course.sent();
  expect(sentScores()).toEqual(['11 1']);
});

test('kill -9 between a decision and its passback, or before the answer, loses nothing', async () => {
  const server = await spawnServer();
  const { platform, openCourse, sentScores, moveTo } = await newPlatform(server);
  const course = await openCourse();
  await course.automatic(true);

  platform.intercept = () => undefined;
  await course.decide(ANNA, 1);
  await server.stop('SIGKILL');
  expect(sentScores()).toEqual([]);
  // The platform takes the score, and its answer never comes.
  platform.intercept = (request, response, next) => {
    if (isScore(request)) response.end = () => response;
    next();
  };
  const second = await spawnServer(server.databaseUrl);
  moveTo(second);
  await until(() => sentScores().length > 0);
  await course.decide(ANNA, 2);
  await second.stop('SIGKILL');

  platform.intercept = undefined;
  moveTo(await spawnServer(server.databaseUrl));
  expect([await course.sent(), sentScores()]).toEqual([{ 11: 'arrived' }, ['11 1', '11 2']]);
});
