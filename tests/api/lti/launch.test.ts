import { GOOD } from '../../course/standInGrader';
import { admin, useApi } from '../../support/api';
import { bodyOf, newAssignment, sheetOf } from '../../support/assignments';
import { outcome } from '../../support/client';
import { graded } from '../../support/handIns';
import { newPlatform, postForm, refusalIn } from '../../support/lti';
import { ANNA, ASSISTANT, BO, CLAIM, learner, newKey, ROLE, TEACHER } from '../../support/ltiPlatform';
import { HAND_INS, standInForJava } from '../../support/standInForJava';
import { until } from '../../support/until';

const java = standInForJava();
const api = useApi({ handIns: HAND_INS });
const OTHER_KEY = newKey();
const post = (form: object, headers?: Record<string, string>) => postForm(`${api.url}/lti/launch`, form, headers);
const now = Math.floor(Date.now() / 1000);

describe('a launch is refused, with its cause', () => {
  test.each([
    [{ iss: 'https://other.invalid' }, /^403 .*issuer/],
    [{ aud: 'another-tool' }, /^403 .*audience/],
    [{ aud: ['the-tool', 'another-tool'] }, /^403 .*audience/],
    [{ azp: 'another-tool' }, /^403 .*audience/],
    [{ [`${CLAIM}deployment_id`]: '<b>8' }, /^403 The deployment &lt;b>8 is not registered/],
    [{ [`${CLAIM}deployment_id`]: undefined }, /^400 .*no deployment_id/],
    [{ exp: now - 40 }, /^403 .*expired/],
    [{ exp: undefined }, /^400 .*no exp/],
    [{ iat: now + 3600, exp: now + 7200 }, /^403 .*clocks/],
    [{ nonce: 'mine' }, /^403 .*nonce/],
    [{ sub: undefined }, /^400 .*no sub/],
    [{ sub: 'a\0' }, /^400 .*no sub/],
    [{ [`${CLAIM}message_type`]: 'LtiDeepLinkingRequest' }, /^400 .*LtiDeepLinkingRequest/],
    [{ [`${CLAIM}version`]: '1.1' }, /^400 .*1\.1/],
    [{ [`${CLAIM}context`]: null }, /^400 .*no context\.id/],
    [{ [`${CLAIM}resource_link`]: 'l1' }, /^400 .*no resource_link\.id/],
    [{ [`${CLAIM}roles`]: [`${ROLE}institution/person#Instructor`, `${ROLE}membership#Mentor`] }, /^403 Your role/],
    [{ [`${CLAIM}custom`]: { assignment: 'none' } }, /^404 .*assignment none/],
    [{ [`${CLAIM}custom`]: { lab: 'chess' } }, /^400 .*chess, but the labs are/],
  ])('with %j', async (claims, refusal) => {
    expect(await refusalIn((await newPlatform(api)).tryLaunch(TEACHER, { claims }))).toMatch(refusal);
    expect((await api.get('/v1/assignments', admin)).body.assignments).toEqual([]);
  });

  test("with any signature but the platform's", async () => {
    const { platform, tryLaunch, formFor } = await newPlatform(api);
    const { state, id_token } = await formFor(ANNA);
    const [header, payload, signature] = id_token.split('.');
    const teachers = (await formFor(TEACHER)).id_token.split('.')[1];
    const unsigned = Buffer.from('{"alg":"none"}').toString('base64url');
    for (const answer of [
      tryLaunch(TEACHER, { key: OTHER_KEY }),
      tryLaunch(TEACHER, { key: { ...OTHER_KEY, kid: platform.key.kid } }),
      post({ state, id_token: `${header}.${teachers}.${signature}` }),
      post({ state, id_token: `${unsigned}.${payload}.` }),
      post({ state, id_token: 'junk' }),
    ])
      expect(await refusalIn(answer)).toMatch(/^403 .*signature/);
  });

  test("with a state that is missing, changed, old or another launch's", async () => {
    const { formFor } = await newPlatform(api);
    const [{ state, id_token }, other] = [await formFor(TEACHER), await formFor(TEACHER)];
    expect(await refusalIn(post({ id_token }))).toMatch(/^400 .*no state/);
    expect(await refusalIn(post({ id_token, state: `a${state}` }))).toMatch(/^400 .*state is unknown/);
    expect(await refusalIn(post({ id_token, state: other.state }))).toMatch(/^403 .*nonce/);
    expect(await refusalIn(post({ state, error: 'access_denied' }))).toMatch(/^403 .*declined.*access_denied/);
    expect(await refusalIn(fetch(`${api.url}/lti/launch`))).toMatch(/^400 .*from its link/);
    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 11 * 60_000);
    const old = await formFor(TEACHER).finally(() => clock.mockRestore());
    expect(await refusalIn(post(old))).toMatch(/^400 .*state is unknown or has expired/);
  });

  test('when it comes again, at once or after a restart', async () => {
    const form = await (await newPlatform(api)).formFor(TEACHER);
    expect((await Promise.all([post(form), post(form)])).map(({ status }) => status).sort()).toEqual([303, 403]);
    await api.restart();
    expect(await refusalIn(post(form))).toMatch(/^403 .*already been used/);
  });

  test("until a teacher has opened the link, in the browser's language", async () => {
    const { formFor, tryLaunch } = await newPlatform(api);
    expect(await refusalIn(tryLaunch(ASSISTANT))).toMatch(/^409 .*A teacher must open the link first/);
    expect(await refusalIn(post(await formFor(ANNA), { 'Accept-Language': 'sv-SE,en;q=0.5' }))).toMatch(/^409 Labben/);
    expect(await refusalIn(post(await formFor(ANNA), { 'Accept-Language': 'pl' }))).toMatch(/^409 To laboratorium/);
  });
});

test('a rotated key works at once, and the old one no more', async () => {
  const { platform, launch, tryLaunch } = await newPlatform(api);
  platform.intercept = (_request, response) => void response.sendStatus(503);
  expect(await refusalIn(tryLaunch(TEACHER))).toMatch(/^502 The platform’s keys could not be fetched/);
  platform.intercept = undefined;
  await launch(TEACHER);
  const { key } = platform;
  platform.key = OTHER_KEY;
  await launch(TEACHER);
  expect(await refusalIn(tryLaunch(TEACHER, { key }))).toMatch(/^403 .*signature/);
});

test("a teacher's first launch makes the assignment, and fetches every page of the roster", async () => {
  const { platform, launch } = await newPlatform(api);
  platform.members.push({ ...learner('14', 'Has Left'), status: 'Inactive' }, learner('15', ' Last\n&amp; Least '));
  const link = { custom: { lab: 'Turtles' } };
  const [teacher, again] = await Promise.all([launch(TEACHER, link), launch(TEACHER, link)]);
  expect([teacher.page.pathname, again.id]).toEqual(['/marking/', teacher.id]);
  expect(await teacher.read('')).toMatchObject({ title: 'Lab l1', lab: 'turtles', course: 'Java c1' });
  await until(async () => (await teacher.read('/students')).count >= 4);
  const names = (await teacher.read('/students')).students.map(({ name }) => name);
  expect(names).toEqual(['Anna Berg', 'Bo Đurić', 'Cia Żak', 'Last & Least']);
  expect(await (await launch(ASSISTANT)).read('/access')).toMatchObject({ role: 'assistant', name: 'Maja Ek' });
  expect((await launch(TEACHER, { link: 'l2' })).id).not.toBe(teacher.id);
});

test('a learner checks and hands in under their own name, and reaches nothing of the others', async () => {
  const { launch, openCourse } = await newPlatform(api);
  const course = await openCourse();
  const teaching = { ...ANNA, roles: [...ANNA.roles, `${ROLE}institution/person#Instructor`] };
  const [anna, bo] = [await launch(teaching), await launch(BO)];
  expect(anna.page.hash).toMatch(/^#check/);
  const check = bodyOf(await anna.send('/checks?student=Bo', GOOD), 202);
  expect((await graded(api, check)).student).toBe('Anna Berg');
  expect((await anna.read('/access')).attempts).toEqual([]);
  bodyOf(await anna.send('/students/11/attempts', GOOD), 202);

  const later = await launch({ ...ANNA, name: 'Anna Ek' });
  expect(await later.read('/access')).toMatchObject({ name: 'Anna Ek', attempts: [{ via: 'student' }] });
  expect((await later.read('/checks')).handIns).toHaveLength(1);
  expect((await course.read('/students/11')).name).toBe('Anna Ek');
  expect([(await bo.read('/access')).attempts, (await bo.read('/checks')).handIns]).toEqual([[], []]);
  expect(outcome(await bo.send('/students/11/attempts', GOOD))).toBe('403 forbidden');
  for (const route of ['/students', '/students/11', '/passback'])
    expect(outcome(await api.get(bo.path + route, bo))).toBe('403 forbidden');
});

test("one learner's flood of checks waits behind itself, from however many launches", async () => {
  const { launch } = await newPlatform(api);
  await launch(TEACHER);
  const release = java.hold();
  for (const [index, user] of [ANNA, ANNA, ANNA, ANNA, ANNA, BO].entries()) {
    bodyOf(await (await launch(user)).send(`/checks?student=${index}`, `${GOOD}// ${index}`), 202);
    await until(() => java.begun.length > 0);
  }
  release();
  await until(() => java.begun.length === 6);
  expect(java.begun.indexOf(BO.name)).toBeLessThan(4);
});

test("launches do not use up an assignment's links, or crowd the teacher's list of them", async () => {
  const { launch } = await newPlatform(api);
  const teacher = await launch(TEACHER);
  const tabs = [await launch(ANNA), await launch(ANNA), await launch(ANNA), await launch(ANNA)];
  const answers = await Promise.all(tabs.map((tab) => api.get(`${tab.path}/access`, tab)));
  expect(answers.map(({ status }) => status)).toEqual([401, 200, 200, 200]);
  expect((await teacher.read('/links')).links).toEqual([]);
});

test('an assignment belongs to the first course that names it', async () => {
  const [first, second] = [await newPlatform(api), await newPlatform(api)];
  const assignment = await newAssignment(api);
  const custom = { assignment: assignment.id };
  expect((await first.launch(ANNA, { custom })).id).toBe(assignment.id);
  expect((await first.launch(TEACHER, { custom, link: 'l2' })).id).toBe(assignment.id);
  await first.register({ deploymentId: '8' });
  for (const answer of [
    first.tryLaunch(TEACHER, { custom, course: 'c2' }),
    first.tryLaunch(BO, { custom, course: 'c2' }),
    first.tryLaunch(TEACHER, { custom, claims: { [`${CLAIM}deployment_id`]: '8' } }),
    second.tryLaunch(TEACHER, { custom }),
  ])
    expect(await refusalIn(answer)).toMatch(/^403 .*belongs to another course/);
  expect(outcome(await assignment.putSheet(sheetOf()))).toBe('409 other-assignment');
  expect(outcome(await assignment.send('downloads', { 'a/Die.java': GOOD, 'b/Die.java': GOOD }))).toBe(
    '409 other-assignment',
  );
});

test('no course takes over an assignment that is in use', async () => {
  const { tryLaunch } = await newPlatform(api);
  const [withSheet, withLink] = [await newAssignment(api), await newAssignment(api)];
  await withSheet.sheet(sheetOf());
  await withLink.link({ role: 'student', name: 'All' });
  for (const { id, path } of [withSheet, withLink]) {
    expect(await refusalIn(tryLaunch(TEACHER, { custom: { assignment: id } }))).toMatch(/^409 .*already has/);
    expect(outcome(await api.get(`${path}/passback`, admin))).toBe('404 no-course');
  }
});

test('the lab can be changed until there is work', async () => {
  const course = await (await newPlatform(api)).openCourse();
  expect((await api.put(`${course.path}/lab`, { lab: 'turtles' }, course)).body).toMatchObject({ lab: 'turtles' });
  await course.handIn(ANNA, 'class Game {}');
  expect((await course.read('/students/11')).status).toBe('marked');
  expect(outcome(await api.put(`${course.path}/lab`, { lab: 'dice' }, course))).toBe('409 other-assignment');
});

test('only the platform that launched a page may frame it, and no cookie is set', async () => {
  const { platform, launch, tryLaunch } = await newPlatform(api);
  await launch(TEACHER);
  const framers = async (url: URL | string) => {
    const { headers } = await fetch(url);
    return [
      /frame-ancestors ([^;]*)/.exec(headers.get('Content-Security-Policy')!)?.[1],
      headers.get('X-Frame-Options'),
    ];
  };
  expect(await framers((await launch(ANNA)).page)).toEqual([`'self' ${platform.url}`, null]);
  expect(await framers(`${api.url}/?platform=*`)).toEqual(["'self'", 'SAMEORIGIN']);
  expect(await framers(`${api.url}/lti/launch`)).toEqual([undefined, null]);
  expect((await tryLaunch(ANNA)).headers.has('Set-Cookie')).toBe(false);
});
