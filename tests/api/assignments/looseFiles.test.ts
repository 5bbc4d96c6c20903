import { RUBRIC } from '../../course/desk';
import { BAD_ROLL, GOOD } from '../../course/standInGrader';
import { zipOf } from '../../rig/zips';
import { admin, useApi } from '../../support/api';
import { newAssignment } from '../../support/assignments';
import { standInForJava } from '../../support/standInForJava';

standInForJava();
const api = useApi();

async function sendForm(files: Record<string, string>, query = '') {
  const lab = await newAssignment(api, RUBRIC);
  const body = new FormData();
  for (const [name, text] of Object.entries(files)) {
    const content = name.endsWith('.zip') ? new Uint8Array(await zipOf({ 'Die.java': text })) : text;
    body.append('files', new Blob([content]), name);
  }
  const headers = { Authorization: `Bearer ${admin.token}` };
  const { status } = await fetch(`${api.url}${lab.path}/downloads${query}`, { method: 'POST', headers, body });
  return [status, await lab.marks()];
}

test.each([
  ["Canvas's files", { 'anna_1_1_Die.java': GOOD, 'anna_1_2_notes.txt': '.', 'bo_2_3_Die.java': BAD_ROLL }],
  ["Canvas's zips", { 'anna_1_1_lab.zip': GOOD, 'bo_2_3_lab.zip': BAD_ROLL }],
  [
    "Moodle's folders",
    { 'Anna_1_assignsubmission_file/Die.java': GOOD, 'Bo_2_assignsubmission_file/Die.java': BAD_ROLL },
  ],
  ['a zip for each student', { '1.zip': GOOD, '2.zip': BAD_ROLL }],
])('a form of %s is a class', async (_, files) => {
  expect(await sendForm(files)).toEqual([202, { 1: 4, 2: 1 }]);
});

test('other loose files are students only if the sender says so', async () => {
  const files = { 'anna.java': GOOD, 'bo.java': BAD_ROLL };
  expect(await sendForm(files)).toEqual([422, {}]);
  expect(await sendForm(files, '?students=files')).toEqual([202, { anna: 4, bo: 1 }]);
});
