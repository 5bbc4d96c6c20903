import { PASS_FAIL, RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD, NEEDS_PLAYER, NO_SETTER, ROLL, SCORE, UNCOMPILED } from '../../course/standInGrader';
import { textsInZip } from '../../rig/zips';
import { admin, useApi } from '../../support/api';
import { bodyOf, newAssignment, sheetOf } from '../../support/assignments';
import { outcome } from '../../support/client';
import { standInForJava } from '../../support/standInForJava';

const java = standInForJava();
const api = useApi();
const CLASS = { 'anna_1_1_Die.java': GOOD, 'bo_2_2_Die.java': BAD_ROLL };

async function markedClass(rubric = RUBRIC, files = CLASS) {
  const lab = await newAssignment(api, rubric);
  await lab.sheet(sheetOf());
  await lab.download(files);
  return lab;
}

async function feedbackOf(lab) {
  const zip = await fetch(`${api.url}${lab.path}/feedback.zip`, {
    headers: { Authorization: `Bearer ${admin.token}` },
  });
  return textsInZip(Buffer.from(await zip.arrayBuffer()));
}

test('a sheet and a download become marks, a gradebook, feedback and a report', async () => {
  const lab = await markedClass();
  expect(await lab.marks()).toEqual({ 1: 4, 2: 1, 3: 'missing' });
  expect(await lab.ready()).toMatchObject({
    platform: 'Canvas',
    tally: { marked: 2, missing: 1 },
    rounds: [{ number: 1, handIns: 2, changed: 2 }],
  });
  expect(await lab.cells()).toEqual({ 1: '100%', 2: '25%' });
  expect((await api.get(`${lab.path}/marks.csv`, admin)).text).toMatch(/\nAnna,pass,.*\r\nBo,fail,/);
  expect((await api.get(`${lab.path}/report.html`, admin)).text).toContain('Cia');
  expect(Object.keys(await feedbackOf(lab))).toHaveLength(2);
  expect((await lab.read('upload')).steps.join()).toContain('gradebook.csv');
  expect(await lab.read('pairs')).toEqual({ pairs: [] });
});

test('a class that is being graded says so, and its files wait', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const release = java.hold();
  bodyOf(await lab.send('downloads', CLASS), 202);
  const view = bodyOf(await api.get(lab.path, admin), 200);
  expect(view).toMatchObject({ status: 'grading', progress: 0, tally: { grading: 2 } });
  expect(outcome(await api.get(`${lab.path}/marks.csv`, admin))).toBe('409 not-graded');
  const next = api.get(`${lab.path}?wait=60&after=${view.version}`, admin);
  release();
  expect((await next).body.version).toBeGreaterThan(view.version);

  const { version } = await lab.ready();
  await lab.decided('2', { result: 2 });
  expect(await lab.read(`students?after=${version}`)).toMatchObject({ count: 2, students: [{ id: '2', mark: 2 }] });
});

test("a student who fixed everything does not get the first round's 0", async () => {
  const lab = await markedClass();
  await lab.decided('2', { result: 0, comment: 'Hand in again.' });
  await lab.download({ ...CLASS, 'bo_2_2_Die.java': GOOD });
  expect([await lab.cells(), await lab.looks()]).toEqual([{ 1: '100%' }, { 1: '', 2: 'staleOverride', 3: '' }]);
  expect(await lab.read('students/2')).toMatchObject({
    decisions: [{ state: 'waiting', attempt: 1, by: 'admin' }],
    changes: { since: 1, verdicts: [{ name: ROLL, before: 'fail', after: 'pass' }] },
  });

  const { id } = await lab.decided('2', { earlier: 'keep' });
  expect(await lab.marks()).toMatchObject({ 2: 0 });
  await api.delete(`${lab.path}/decisions/${id}`, admin);
  await lab.decided('2', { earlier: 'drop' });
  expect([await lab.cells(), await lab.looks()]).toMatchObject([{ 2: '100%' }, { 2: '' }]);
  expect(outcome(await lab.decide('2', { earlier: 'drop' }))).toBe('409 nothing-waiting');
});

test('one who hands in only the corrected file is graded with the rest, and is told so', async () => {
  const first = { 'bo_2_2_Die.java': `${NEEDS_PLAYER}fail ${ROLL}\n`, 'bo_2_3_Player.java': 'class Player {}\n' };
  const lab = await markedClass(RUBRIC, { ...CLASS, ...first });
  await lab.download({ ...CLASS, 'bo_2_2_Die.java': NEEDS_PLAYER });
  expect(await lab.read('students/2')).toMatchObject({
    mark: 4,
    moved: { from: '1 / 4', by: 'attempt' },
    notes: [expect.stringContaining('Player.java')],
  });
});

test('a pass granted on appeal in the gradebook stays until the mark is decided', async () => {
  const lab = await markedClass(PASS_FAIL);
  const written = await lab.cells();
  await lab.sheet(sheetOf(written[1], written[2]));
  expect(await lab.looks()).toEqual({ 1: '', 2: '', 3: '' });

  await lab.sheet(sheetOf(written[1], written[1]));
  expect([await lab.marks(), await lab.looks()]).toMatchObject([{ 2: 'undecided' }, { 2: 'sheetHigher' }]);
  expect(await lab.cells()).toEqual({ 1: written[1] });
  await lab.decided('2', { result: 'fail' });
  expect(await lab.cells()).toEqual(written);
});

test.each([
  ['lowers a mark that we wrote', '', 3],
  ['does not lower one that we only wrote again', '4.00', 'undecided'],
])('a worse attempt %s', async (_, before, mark) => {
  const lab = await markedClass();
  await lab.sheet(sheetOf(before));
  await lab.cells();
  await lab.sheet(sheetOf('4.00', '1.00'));
  await lab.download({ ...CLASS, 'anna_1_1_Die.java': NO_SETTER });
  expect(await lab.marks()).toMatchObject({ 1: mark });
});

test('a later round grades only what changed, keeps those whom it lacks, and can be handed back alone', async () => {
  const lab = await markedClass();
  await lab.cells();
  java.gradings = 0;
  expect(await lab.download(CLASS)).toMatchObject({ number: 1, changed: 0 });
  const round = await lab.download({ 'bo_LATE_2_7_Die.java': NO_SETTER, 'cia_3_8_Die.java': UNCOMPILED });
  expect([round.number, round.changed, java.gradings]).toEqual([2, 2, 2]);
  expect(await lab.marks()).toEqual({ 1: 4, 2: 3, 3: 'undecided' });
  expect(await lab.cells('&since=1')).toEqual({ 2: '75%' });
  expect(outcome(await api.get(`${lab.path}/marks.csv?since=3`, admin))).toBe('422 invalid-request');
});

test('a changed rubric runs no Java for other weights, and shows whose mark moved', async () => {
  const lab = await markedClass();
  java.gradings = 0;
  await lab.rubric(RUBRIC.replace(`"${ROLL}": 3`, `"${ROLL}": 2`).replace(`"${SCORE}": 1`, `"${SCORE}": 2`));
  expect([await lab.marks(), java.gradings]).toEqual([{ 1: 4, 2: 2, 3: 'missing' }, 0]);
  expect((await lab.read('students?only=moved')).students).toMatchObject([
    { id: '2', moved: { from: '1 / 4', by: 'rubric' } },
  ]);

  bodyOf(await api.post(`${lab.path}/regrade?studentId=2`, undefined, admin), 202);
  await lab.ready();
  expect(java.gradings).toBe(1);
});

test('a sheet with several columns is refused with the choices', async () => {
  const lab = await newAssignment(api, RUBRIC);
  const sheet = 'Student,ID,Section,First (1),Second (2)\nPoints Possible,,,4,4\nAnna,1,A,,\n';
  const { body } = await lab.putSheet(sheet);
  expect(body).toMatchObject({ status: 422, choices: [expect.stringContaining('First'), expect.any(String)] });
  const chosen = await lab.putSheet(sheet, `?assignment=${encodeURIComponent(body.choices[1])}`);
  expect(chosen.body.sheet.column).toBe('Second (2)');
});

test('a refusal or a warning names no flag of the command, and `errors` has the parameter', async () => {
  const lab = await newAssignment(api);
  const refusals = [await lab.putSheet('a,b,c\n1,2,3\n'), await lab.send('downloads', { 'Die.java': GOOD })];
  expect(refusals.map(({ body }) => body)).toMatchObject([
    { detail: expect.stringMatching(/name the grade's column\.$/), errors: [{ path: 'assignment' }] },
    { detail: expect.stringMatching(/say what one student is\.$/), errors: [{ path: 'students' }] },
  ]);
  const { warnings } = await lab.download({ 'old/Die.java': GOOD, 'new/Die.java': BAD_ROLL });
  expect(warnings).toEqual([expect.stringMatching(/class of 2\. If it is one student's work, erase them/)]);
  expect((await lab.ready()).rubric).not.toMatch(/--\w/);
});

test.each([
  ["one student's work", { 'Die.java': GOOD }, "422 .*one student's work"],
  ["another platform's download", { 'Bo Ek_2_assignsubmission_file/Die.java': GOOD }, '409 .*another assignment'],
])('%s is refused, and changes nothing', async (_, files, cause) => {
  const lab = await markedClass();
  const before = await lab.read('students');
  const { status, body } = await lab.send('downloads', files);
  expect(`${status} ${body.detail}`).toMatch(new RegExp(cause));
  expect(await lab.read('students')).toEqual(before);
});

const moodle = (...owners: string[]) =>
  Object.fromEntries(owners.map((owner) => [`${owner}_assignsubmission_file/Die.java`, `${GOOD} // ${owner}`]));

test.each([
  ['groups that have their numbers', ['Anna Berg_1', 'Bo Ek_2'], ['Red_1', 'Blue_2', 'Green_3'], 409],
  ['one such group', ['Anna Berg_1', 'Bo Ek_2'], ['Red_1'], 409],
  ['one changed name', ['Anna Berg_1', 'Bo Ek_2'], ['Anna Holm_1', 'Bo Ek_2'], 202],
  ['names that were hidden', ['Participant_1', 'Participant_2'], ['Anna Berg_1', 'Bo Ek_2'], 202],
])('after a round from Moodle, a download with %s', async (_, first, second, status) => {
  const lab = await newAssignment(api, RUBRIC);
  await lab.download(moodle(...first));
  expect((await lab.send('downloads', moodle(...second))).status).toBe(status);
  await lab.ready();
});

test.each([
  ['Canvas', CLASS],
  ['Moodle', moodle('Anna Berg_1', 'Bo Ek_2')],
])('the feedback for %s is not taken for the next round', async (_, files) => {
  const lab = await newAssignment(api, RUBRIC);
  await lab.download(files);
  const feedback = await feedbackOf(lab);
  const { status, body } = await lab.send('downloads', feedback);
  expect(`${status} ${body.detail}`).toMatch(/^422 .* is the feedback to upload/);
});
