import { RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD, NO_SETTER, ROLL } from '../../course/standInGrader';
import { admin, useApi } from '../../support/api';
import { bodyOf, newAssignment, sheetOf, type TestAssignment } from '../../support/assignments';
import { outcome } from '../../support/client';
import { standInForJava } from '../../support/standInForJava';

standInForJava();
const api = useApi();
const CLASS = { 'anna_1_1_Die.java': BAD_ROLL, 'bo_2_2_Die.java': `${BAD_ROLL}// Bo\n` };
let lab: TestAssignment;

beforeEach(async () => {
  lab = await newAssignment(api, RUBRIC);
  await lab.sheet(sheetOf());
  await lab.download(CLASS);
});

const feedbackOf = async (id: string) => (await api.get(`${lab.path}/students/${id}/feedback`, admin)).text;

test('one request decides a mark, also of one who handed in nothing, and undoing brings back what it replaced', async () => {
  expect((await lab.decided('1', { requirement: ROLL, result: 1.5 })).students).toMatchObject([{ mark: 2.5 }]);
  await lab.decided('3', { result: 'pass', comment: 'Shown in class.' });
  const { id } = await lab.decided('1', { requirement: ROLL, result: 'pass' });
  expect(await lab.cells()).toEqual({ 1: '100%', 2: '25%', 3: '100%' });
  expect((await api.delete(`${lab.path}/decisions/${id}`, admin)).body.students).toMatchObject([{ mark: 2.5 }]);
});

test('a comment changes no mark, reaches the student, can be reused, and holds no later attempt', async () => {
  await lab.decided('1', { comment: 'Well named.' });
  await lab.decided('2', { comment: 'Well named.' });
  await lab.decided('1', { comment: 'Off by one.', file: 'Die.java', line: 2 });
  expect(await lab.marks()).toMatchObject({ 1: 1, 2: 1 });
  expect(await feedbackOf('1')).toMatch(/Well named.*Off by one/s);
  expect((await lab.read('comments')).comments).toMatchObject([{ comment: 'Well named.', uses: 2 }, { uses: 1 }]);

  await lab.download({ ...CLASS, 'anna_1_1_Die.java': GOOD });
  expect(await lab.marks()).toMatchObject({ 1: 4 });
  expect(await feedbackOf('1')).not.toContain('Off by one');
});

test("a partner shares the other's work, decisions and later attempts", async () => {
  await lab.decided('3', { partner: '1' });
  await lab.decided('1', { requirement: ROLL, result: 2 });
  expect(await lab.cells()).toMatchObject({ 1: '75%', 3: '75%' });
  await lab.download({ ...CLASS, 'anna_1_1_Die.java': GOOD });
  expect(await lab.marks()).toMatchObject({ 1: 'undecided', 3: 'undecided' });
  await lab.decided('1', { earlier: 'drop' });
  expect(await lab.marks()).toMatchObject({ 1: 4, 3: 4 });
  expect(outcome(await lab.decide('2', { partner: '3' }))).toBe('422 invalid-request');
});

test('mailed work counts until the student hands in something new on the platform', async () => {
  expect(bodyOf(await lab.send('students/2/attempts', { 'Die.java': GOOD }), 202)).toMatchObject({ via: 'attached' });
  await lab.download(CLASS);
  expect(await lab.marks()).toMatchObject({ 2: 4 });
  await lab.download({ ...CLASS, 'bo_2_2_Die.java': NO_SETTER });
  expect(await lab.marks()).toMatchObject({ 2: 3 });
  expect((await lab.read('students/2/attempts/2')).sources).toEqual([{ path: 'Die.java', text: GOOD }]);
});

test('a student whom no sheet has can be added and marked', async () => {
  bodyOf(await api.put(`${lab.path}/students/${encodeURIComponent('gäst/1')}`, { name: 'Dag' }, admin), 200);
  await lab.decided('gäst/1', { result: 3 });
  expect([await lab.marks(), await lab.looks()]).toMatchObject([{ 'gäst/1': 3 }, { 'gäst/1': 'noGradebookRow' }]);
});

test('a shared decision is for all or for none, and is undone for all', async () => {
  const share = (...ids: string[]) =>
    api.post(`${lab.path}/decisions`, { students: ids.map((id) => ({ id })), requirement: ROLL, result: 3 }, admin);
  expect(outcome(await share('1', '9'))).toBe('404 student-not-found');
  expect(await lab.marks()).toMatchObject({ 1: 1 });
  const { id } = bodyOf(await share('1', '2'), 201);
  expect(await lab.read('students/2')).toMatchObject({ mark: 4, decisions: [{ id, students: 2 }] });
  await api.delete(`${lab.path}/decisions/${id}`, admin);
  expect(await lab.marks()).toMatchObject({ 1: 1, 2: 1 });
});

test('two markers never overwrite each other unseen', async () => {
  const markers = await Promise.all(['Maja', 'Olle'].map((name) => lab.link({ role: 'assistant', name })));
  const { version } = await lab.read('students/1');
  const answers = await Promise.all(
    markers.map(({ token }, index) => lab.decide('1', { result: index + 2, expectedVersion: version }, { token })),
  );
  expect(answers.map(outcome).sort()).toEqual(['201', '409 stale-version']);
  const [won, lost] = answers[0]!.status === 201 ? markers : markers.toReversed();
  expect((await lab.decide('1', { result: 4 }, lost)).body.detail).toContain(`${won.name} has decided the mark`);

  await lab.decided('1', { result: 4, expectedVersion: (await lab.read('students/1')).version }, lost);
  expect((await lab.read('students/1')).decisions).toMatchObject([
    { by: won.name, state: 'replaced' },
    { by: lost.name, state: 'in-force' },
  ]);
});

test('a decision that is refused names its field, and is not stored', async () => {
  const refused: [object, string][] = [
    [{}, ''],
    [{ result: 5 }, 'result'],
    [{ result: 'good' }, 'result'],
    [{ result: 1, requirement: 'Die: rol' }, 'requirement'],
    [{ result: 1, partner: '2' }, 'partner'],
    [{ partner: '1' }, 'partner'],
    [{ comment: 'Here.', line: 1 }, 'line'],
    [{ comment: 'Here.', file: 'Other.java' }, 'file'],
    [{ comment: 'Here.', file: 'Die.java', line: 99 }, 'line'],
  ];
  for (const [decision, path] of refused)
    expect((await lab.decide('1', decision)).body).toMatchObject({ status: 422, errors: [{ path }] });
  expect((await lab.read('students/1')).decisions).toEqual([]);
});
