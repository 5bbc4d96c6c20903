import { RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD } from '../../course/standInGrader';
import { zipOf } from '../../rig/zips';
import { admin, useApi } from '../../support/api';
import { bodyOf, newAssignment, sheetOf, type TestAssignment } from '../../support/assignments';
import { outcome } from '../../support/client';
import { operations } from '../../support/contract';
import { COURSE_KEY, graded } from '../../support/handIns';
import { HAND_INS, standInForJava } from '../../support/standInForJava';

standInForJava();
const api = useApi({ handIns: HAND_INS });
const WORK = { 'Die.java': GOOD };

const OF_A_CLASS = ['getAccess', 'newCheck', 'listChecks'];
const OF_AN_ASSISTANT = [
  ...OF_A_CLASS,
  ...['getAssignment', 'listStudents', 'getStudent', 'getAttempt', 'getStudentFeedback', 'newAttempt', 'listPairs'],
  ...['newDecision', 'newSharedDecision', 'undoDecision', 'listComments'],
  ...['getGradebook', 'getMarks', 'getFeedbackZip', 'getReport', 'getUpload', 'getPassback'],
];
const closed = operations.filter(
  ({ security }) => security.length > 0 && security.every((schemes) => Object.keys(schemes).length > 0),
);

async function markedClass() {
  const lab = await newAssignment(api, RUBRIC);
  await lab.sheet(sheetOf());
  await lab.download({ 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL });
  return lab;
}

/** The operations that do not turn this token away, when each is tried on one student of one assignment. */
async function reachedBy(token: string, lab: TestAssignment, studentId = '1') {
  const reached: string[] = [];
  for (const { operationId, method, path, parameters, requestBody } of closed) {
    const filled = path.replace(/{(\w+)}/g, (_, name) => ({ id: lab.id, studentId })[name] ?? '1');
    const query = parameters.some(({ name }) => name === 'label') ? '?label=lab' : '';
    const isUpload = requestBody?.content['multipart/form-data'];
    const body = isUpload ? await zipOf(WORK) : requestBody?.content['application/json']?.example;
    const { status } = await api.call(method, filled + query, body, { token });
    if (status !== 401 && status !== 403) reached.push(operationId);
  }
  return reached.sort();
}

describe('of all operations that need a token', () => {
  let lab: TestAssignment, other: TestAssignment;
  beforeAll(async () => {
    [lab, other] = [await markedClass(), await markedClass()];
  });

  test.each([
    ['the course key', { role: 'student' }, OF_A_CLASS],
    ["that student's own link", { role: 'student', studentId: '1' }, [...OF_A_CLASS, 'newAttempt']],
    ["a classmate's link", { role: 'student', studentId: '2' }, OF_A_CLASS],
    ["an assistant's link", { role: 'assistant' }, OF_AN_ASSISTANT],
  ])('%s reaches only its own, and none in another assignment', async (_, link, own) => {
    const { token } = await lab.link({ name: 'Link', ...link });
    expect(await reachedBy(token, lab)).toEqual(own.toSorted());
    expect(await reachedBy(token, other)).toEqual([]);
  });

  test("a teacher's link reaches none outside its assignment", async () => {
    expect(await reachedBy((await lab.link({ role: 'teacher', name: 'Ulla' })).token, other)).toEqual([]);
  });

  test("the service's course key reaches only its hand-ins, and an id that is sent as a token nothing", async () => {
    expect(await reachedBy(COURSE_KEY, lab)).toEqual(['newHandIn']);
    for (const id of ['1', lab.id]) expect(await reachedBy(id, lab)).toEqual([]);
  });

  test("another assignment's decision and link cannot be named", async () => {
    const [decision, link] = [
      await other.decided('1', { result: 1 }),
      await other.link({ role: 'student', name: 'A' }),
    ];
    expect(outcome(await api.delete(`${lab.path}/decisions/${decision.id}`, admin))).toBe('404 decision-not-found');
    expect(outcome(await api.delete(`${lab.path}/links/${link.id}`, admin))).toBe('404 link-not-found');
  });
});

test('every operation on an assignment needs a token', () => {
  expect(operations.filter((each) => each.path.startsWith('/v1/assignments') && !closed.includes(each))).toEqual([]);
});

test('a link stops working when it is revoked or has expired, and its token is neither listed nor logged', async () => {
  const lab = await newAssignment(api);
  const [revoked, brief] = [
    await lab.link({ role: 'teacher', name: 'A' }),
    await lab.link({ role: 'teacher', name: 'B', hours: 1 }),
  ];
  const opens = async ({ token }) => outcome(await api.get(`${lab.path}/access`, { token }));
  expect(JSON.stringify(await lab.read('links'))).not.toContain(brief.token);
  await api.delete(`${lab.path}/links/${revoked.id}`, admin);
  expect([await opens(revoked), await opens(brief)]).toEqual(['401 bad-token', '200']);
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.parse(brief.expiresAt));
  expect(await opens(brief).finally(() => clock.mockRestore())).toBe('401 bad-token');
  expect(api.logged.join()).not.toContain(brief.token);
});

test("a check is marked by the assignment's rubric, counts for nothing, and is found only by its sender", async () => {
  const lab = await markedClass();
  const { token } = await lab.link({ role: 'student', name: 'Class' });
  const anna = await lab.link({ role: 'student', name: 'Anna', studentId: '1' });
  const senders = [...['a', 'b'].map((key) => ({ token, headers: { 'Student-Key': key.repeat(16) } })), anna];
  for (const sender of senders) {
    const check = bodyOf(await lab.send('checks', { 'Die.java': BAD_ROLL }, sender), 202);
    expect(await graded(api, check)).toMatchObject({ points: 1, maxPoints: 4 });
    expect((await api.get(`${lab.path}/checks`, sender)).body.handIns).toMatchObject([{ id: check.id }]);
  }
  expect(outcome(await api.get(`${lab.path}/checks`, { token }))).toBe('422 invalid-request');
  expect(await lab.marks()).toMatchObject({ 1: 4 });
});
