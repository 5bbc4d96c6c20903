import { randomBytes } from 'node:crypto';
import { range } from '../../../src/rules/lists';
import { MAX_STUDENTS } from '../../../src/services/assignments/limits';
import { RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD } from '../../course/standInGrader';
import { admin, useApi } from '../../support/api';
import { bodyOf, newAssignment, sheetOf } from '../../support/assignments';
import { outcome } from '../../support/client';
import { graded } from '../../support/handIns';
import { rawConnection } from '../../support/rawHttp';
import { HAND_INS, standInForJava } from '../../support/standInForJava';
import { until } from '../../support/until';

const java = standInForJava();
const api = useApi({ handIns: HAND_INS });
const CLASS = { 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL };
const keyed = (name: string) => ({ ...admin, key: name.padEnd(16, '.') });

test('a retry with its key counts once, also after a restart, and the key is refused for anything else', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const requests = [
    (other: boolean) => api.post('/v1/assignments', { title: `${other}`, lab: 'dice' }, keyed('assignment')),
    (other: boolean) => lab.send('downloads', { ...CLASS, 'bo_2_2_Die.java': `${other}` }, keyed('download')),
    (other: boolean) => lab.send('students/2/attempts', { 'Die.java': `${GOOD}${other}` }, keyed('attempt')),
    (other: boolean) => lab.decide('2', { comment: `${other}` }, keyed('decision')),
  ];
  const answers: unknown[] = [];
  for (const send of requests) {
    answers.push((await send(false)).body);
    await lab.ready();
  }
  await api.restart();
  for (const [index, send] of requests.entries()) {
    expect((await send(false)).body).toEqual(answers[index]);
    expect(outcome(await send(true))).toBe('422 idempotency-key-reused');
  }
  expect(await lab.read('students/2')).toMatchObject({ attempt: 2, decisions: [{ comment: 'false' }] });
});

test('a download that was answered is graded after a restart', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const release = java.hold();
  bodyOf(await lab.send('downloads', CLASS), 202);
  await api.restart(release);
  expect(await lab.marks()).toEqual({ 1: 4, 2: 1 });
});

test('erasing a student or an assignment takes their work, links and checks, and nothing of others', async () => {
  const [lab, other] = [await newAssignment(api, RUBRIC), await newAssignment(api, RUBRIC)];
  await lab.sheet(sheetOf());
  for (const each of [lab, other]) await each.download(CLASS);
  await lab.decided('3', { partner: '2' });
  const links = await Promise.all(['1', '2'].map((studentId) => lab.link({ role: 'student', name: 'A', studentId })));
  const checks = await Promise.all(
    links.map(async (link) => graded(api, (await lab.send('checks', CLASS, link)).body)),
  );
  const left = () =>
    Promise.all([
      ...links.map(async (link) => (await api.get(`${lab.path}/access`, link)).status),
      ...checks.map(async ({ id }) => (await api.get(`/v1/hand-ins/${id}`)).status),
    ]);

  expect(outcome(await api.delete(`${lab.path}/students/2`, admin))).toBe('204');
  expect([await lab.marks(), await left()]).toEqual([{ 1: 4, 3: 'missing' }, [200, 401, 200, 404]]);
  expect(outcome(await api.delete(lab.path, admin))).toBe('204');
  expect([outcome(await api.get(lab.path, admin)), await left()]).toEqual([
    '404 assignment-not-found',
    [401, 401, 404, 404],
  ]);
  expect(await other.marks()).toEqual({ 1: 4, 2: 1 });
});

test('too many students are refused, and a download that is too large before it is sent', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const crowd = range(MAX_STUDENTS + 1).map((id) => id + 10);
  const sheet = sheetOf() + crowd.map((id) => `S${id},${id},A,\n`).join('');
  expect(outcome(await lab.putSheet(sheet))).toBe('409 assignment-full');
  const files = Object.fromEntries(crowd.map((id) => [`s_${id}_${id}_Die.java`, '']));
  expect(outcome(await lab.send('downloads', files))).toBe('413 too-large');

  const { socket, received } = await rawConnection(api.url);
  socket.write(
    `POST ${lab.path}/downloads HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${admin.token}\r\nContent-Length: ${101 * 2 ** 20}\r\n\r\n`,
  );
  await until(() => received().includes('too-large'));
  socket.destroy();
  expect(await lab.ready()).toMatchObject({ rounds: [], tally: { missing: 0 } });
});

describe.each([
  [{ maxStorage: 3 }, '507 storage-full'],
  [{ writeLimit: 1 }, '429 write-limited'],
])('with %j', (settings, refusal) => {
  const small = useApi(settings);

  test('a download that there is no room for changes nothing', async () => {
    const lab = await newAssignment(small, RUBRIC);
    await lab.download(CLASS);
    const large = range(4).map((id) => [`s_${id}_${id}_Die.java`, randomBytes(300_000).toString('base64')]);
    // The write that crosses an address's limit is let through.
    await (await newAssignment(small)).send('downloads', Object.fromEntries(large));
    expect(outcome(await lab.send('downloads', Object.fromEntries(large)))).toBe(refusal);
    expect(await lab.marks()).toEqual({ 1: 4, 2: 1 });
  });
});
