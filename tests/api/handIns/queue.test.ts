import { range } from '../../../src/rules/lists';
import { fairTurn, MAX_UNFINISHED } from '../../../src/services/handIns/fairTurn';
import { formOf } from '../../rig/uploads';
import { admin, useApi } from '../../support/api';
import { outcome } from '../../support/client';
import { graded, handIn, upload } from '../../support/handIns';
import { HAND_INS, standInForJava } from '../../support/standInForJava';
import { until } from '../../support/until';

const java = standInForJava();
const api = useApi({ handIns: HAND_INS });

let edits = 0;
const newWork = () => ({ 'Die.java': `class Die {} // ${edits++}` });
const statusOf = async ({ path }) => (await api.get(path)).body.status;

/** With the grader busy, so that what follows stays in the queue. */
async function blocked() {
  const release = java.hold();
  const first = await handIn(api, newWork(), { student: 'first' });
  await until(() => java.begun.length === 1);
  return { release, first };
}

test('a hand-in knows its place, and a long poll ends when it is graded', async () => {
  const { release, first } = await blocked();
  const [a, b] = [await handIn(api, newWork(), { student: 'a' }), await handIn(api, newWork(), { student: 'b' })];
  expect([await statusOf(first), a.status, a.place, b.place]).toEqual(['running', 'queued', 1, 2]);
  expect((await api.get(`${b.path}?wait=0.05`)).body).toMatchObject({ status: 'queued', place: 2 });
  for (const form of ['feedback', 'junit', 'gradescope'])
    expect(outcome(await api.get(`${b.path}/${form}`))).toBe('409 not-graded');

  const polls = ['', '/junit'].map((form) => api.get(`${b.path}${form}?wait=60`));
  release();
  const [view, junit] = await Promise.all(polls);
  expect([view.body.status, view.body.place, junit.status]).toEqual(['finished', undefined, 200]);
});

describe('with one address and one course key for all', () => {
  const same = newWork();
  it.each([
    ['under one name', () => handIn(api, newWork(), { label: 'lab-1', student: 'flood' })],
    ['under one label', () => handIn(api, newWork(), { label: 'flood' })],
    ['without a name', () => handIn(api, newWork())],
    ['of the same files under many names', (index) => handIn(api, same, { label: 'lab-1', student: `x${index}` })],
  ])('a flood %s waits behind the class', async (_, send) => {
    const { release } = await blocked();
    const flood = await Promise.all(range(12).map(send));
    const classmates = [];
    for (const student of ['a', 'b', 'c']) classmates.push(await handIn(api, newWork(), { label: 'lab-1', student }));
    const places = classmates.map(({ place }) => place);
    expect(Math.max(...places)).toBeLessThanOrEqual(5);
    release();
    await Promise.all(flood.map((each) => graded(api, each)));
    expect([java.begun.length, places.map((place) => java.begun[place])]).toEqual([16, ['a', 'b', 'c']]);
  });
});

test('a flood can fill only half of the queue', () => {
  const refusal = (size: number, sendersTurn: number | null, twins = 0) => {
    try {
      return void fairTurn({ size, turn: 7, sendersTurn, twins });
    } catch (problem) {
      return problem.code;
    }
  };
  const half = MAX_UNFINISHED / 2;
  expect([refusal(half - 1, 9), refusal(half, 9), refusal(half, null, 5)]).toEqual([
    undefined,
    'rate-limited',
    'rate-limited',
  ]);
  expect([refusal(MAX_UNFINISHED - 1, null), refusal(MAX_UNFINISHED, null)]).toEqual([undefined, 'busy']);
});

describe('with a limit on what an address may store', () => {
  const limited = useApi({ handIns: HAND_INS, writeLimit: 2 });

  it("a student's loop is stopped while the class behind that address still gets in", async () => {
    const send = (student) => upload(limited, formOf({ 'Die.java': ' '.repeat(300_000) }, { student }));
    const outcomes: string[] = [];
    for (const student of ['loop', 'loop', 'loop', 'loop', 'classmate']) outcomes.push(outcome(await send(student)));
    expect(outcomes).toEqual(['202', '202', '429 write-limited', '429 write-limited', '202']);
  });
});

test('what is running or queued at a stop is graded after the start', async () => {
  const { release, first } = await blocked();
  const second = await handIn(api, newWork(), { student: 'second' });
  await api.restart(release);
  expect([(await graded(api, first)).status, (await graded(api, second)).status]).toEqual(['finished', 'finished']);
  expect(java.begun).toEqual(['first', 'first', 'second']);
});

test('a deleted hand-in ends its long poll, leaves no result, and holds up no other', async () => {
  const { release, first } = await blocked();
  const second = await handIn(api, newWork());
  const poll = api.get(`${first.path}?wait=60`);
  expect(outcome(await api.delete(first.path, admin))).toBe('204');
  expect(outcome(await poll)).toBe('404 hand-in-not-found');
  release();
  expect((await graded(api, second)).status).toBe('finished');
  expect(outcome(await api.get(first.path))).toBe('404 hand-in-not-found');
});

test("the grader's own trouble is logged, and gives no verdict", async () => {
  const crash = await handIn(api, { 'Die.java': 'fills the disk' });
  const { status, verdict, mark, results } = await graded(api, crash);
  expect([status, verdict, mark, results]).toEqual(['failed', undefined, undefined, undefined]);
  expect((await api.get(`${crash.path}/feedback`)).body.detail).toContain('trouble of its own');
  expect(api.logged.join()).toContain('The grader cannot go on');
  expect((await graded(api, await handIn(api, newWork()))).status).toBe('finished');
});
