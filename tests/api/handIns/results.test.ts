import { parse } from 'csv-parse/sync';
import { requirementsOf } from '../../../src/grader/labs/labs';
import { entryOf } from '../../../src/course/archives/entry';
import { unpack } from '../../../src/course/archives/unpack';
import { defaultRubric } from '../../../src/course/rubric/rubric';
import { BAD_ROLL, GOOD, ROLL } from '../../course/standInGrader';
import { formOf } from '../../rig/uploads';
import { zipOf } from '../../rig/zips';
import { admin, useApi } from '../../support/api';
import { outcome } from '../../support/client';
import { graded, handIn, upload } from '../../support/handIns';
import { HAND_INS, standInForJava } from '../../support/standInForJava';

standInForJava();
const REQUIRED = requirementsOf('dice').filter(({ optional }) => !optional).length;
const WRONG = { 'src/Die.java': `${BAD_ROLL}// WRONG \0 <script>\n` };
const RIGHT = { 'Die.java': 'class Die {}' };

describe('by default', () => {
  const api = useApi({ handIns: HAND_INS });

  it('a hand-in has its results and mark in every form, and its source is gone', async () => {
    const sent = await handIn(api, WRONG, { student: '<b>Åsa' });
    const view = await graded(api, sent);
    expect(view).toMatchObject({
      lab: 'dice',
      verdict: 'fail',
      mark: REQUIRED - 1,
      maxPoints: REQUIRED,
      needsLook: [],
    });
    expect(view.results.find(({ name }) => name === ROLL)).toMatchObject({
      verdict: 'fail',
      file: 'src/Die.java',
      line: 2,
    });
    expect((await api.get(`${sent.path}/gradescope`)).body.score).toBe(REQUIRED - 1);
    expect((await api.get(`${sent.path}/junit`)).text).toMatch(/<testsuite name="&lt;b&gt;Åsa" [^>]*failures="1"/);

    const page = await api.get(`${sent.path}/feedback`);
    expect(page.text).toMatch(/&lt;b>Åsa.*Die: roll.*WRONG \uFFFD &lt;script>/s);
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*script-src)/);
    expect(outcome(await api.get(`${sent.path}/source`, admin))).toBe('404 source-not-kept');
    expect(api.logged.join()).not.toMatch(new RegExp(`Åsa|${sent.id}`));
  });

  it('the feedback page is in the language that is asked for, also where no lab was found', async () => {
    const pageOf = async (files, language: string) => {
      const { id } = await graded(api, await handIn(api, files));
      return (await api.get(`/v1/hand-ins/${id}/feedback?language=${language}`)).text;
    };
    expect(await pageOf(WRONG, 'sv')).toMatch(/lang="sv".*Återkoppling på tärningslabben.*WRONG.*Player: poäng/s);
    expect(await pageOf(WRONG, 'en')).toMatch(/lang="en".*Feedback on the dice lab.*WRONG.*Player: score/s);
    expect(await pageOf({ 'lab.rar': '' }, 'pl')).toMatch(/lang="pl".*da się otworzyć tylko archiwa zip/s);
    expect(await pageOf(WRONG, 'de')).toContain('invalid-request');
  });

  it.each([
    ['replaces its copy in the zip', ['src/Die.java', 'src/Player.java'], 'Die.java,old.zip/src/Player.java', 1],
    ['does not replace two', ['a/Die.java', 'b/Die.java'], 'Die.java,old.zip/a/Die.java,old.zip/b/Die.java', 0],
  ])('a file beside a zip %s', async (_, zipped, read, noteCount) => {
    const zip = await zipOf(Object.fromEntries(zipped.map((name) => [name, 'class Old {}'])));
    const { results, notes } = await graded(api, await handIn(api, { ...RIGHT, 'old.zip': zip }));
    expect(results[0].message).toBe(read);
    expect(notes).toEqual(Array(noteCount).fill(expect.stringContaining('old.zip/src/Die.java was not read')));
  });

  it.each([
    ['the loose one is newer', 1, [GOOD, BAD_ROLL], 'Die.java', false],
    ["the zip's is newer", -1, [BAD_ROLL, GOOD], 'lab.zip/Die.java', false],
    ['the newer one is worse', -1, [GOOD, BAD_ROLL], 'lab.zip/Die.java', true],
    ['there are no times, and the loose one is worse', undefined, [BAD_ROLL, GOOD], 'Die.java', true],
    ['there are no times, and both have the fault', undefined, [BAD_ROLL, `${BAD_ROLL}\n`], 'Die.java', false],
  ])('of two copies, one is graded and the other tried, when %s', async (_, days, [loose, zipped], read, isHeld) => {
    const day = (count: number) => ({ mtime: new Date(2026, 0, 10 + count) });
    const files = { 'Die.java': loose!, 'lab.zip': await zipOf({ 'Die.java': zipped! }, day(0)) };
    const sent = days === undefined ? files : { 'all.zip': await zipOf(files, day(days)) };
    const { results, notes, mark } = await graded(api, await handIn(api, sent));
    expect([results[0].message, mark === undefined]).toEqual([read, isHeld]);
    expect(notes).toEqual([
      expect.stringContaining(read === 'Die.java' ? 'lies outside the zip' : 'the zip has a newer file'),
      ...(isHeld ? [expect.stringContaining('1 more requirement would pass')] : []),
    ]);
  });

  it('the teacher lists, exports and erases by label', async () => {
    const sent = [];
    for (let index = 0; index < 12; index++)
      sent.push(await handIn(api, index ? RIGHT : WRONG, { label: 'lab-1', student: `=${index}` }));
    const other = await handIn(api, RIGHT, { label: 'lab-2' });
    await Promise.all([...sent, other].map((each) => graded(api, each)));

    const first = (await api.get('/v1/hand-ins?label=lab-1&status=finished&limit=7', admin)).body;
    const rest = (await api.get(`/v1/hand-ins?label=lab-1&cursor=${first.next}`, admin)).body;
    expect([...first.handIns, ...rest.handIns].map(({ id }) => id)).toEqual(sent.map(({ id }) => id));
    expect(rest.next).toBeUndefined();

    const sheet = (await api.get('/v1/hand-ins.csv?label=lab-1&semicolons=true', admin)).text;
    const rows = parse(sheet, { bom: true, columns: true, delimiter: ';' });
    expect(rows).toHaveLength(12);
    expect(rows[0]).toMatchObject({ id: sent[0].id, student: "'=0", verdict: 'fail', mark: `${REQUIRED - 1}` });

    expect((await api.delete('/v1/hand-ins?before=2020-01-01', admin)).body).toEqual({ deleted: 0 });
    expect(outcome(await api.delete('/v1/hand-ins', admin))).toBe('422 invalid-request');
    expect((await api.delete('/v1/hand-ins?label=lab-1&dryRun=true', admin)).body).toEqual({ deleted: 12 });
    expect((await api.delete('/v1/hand-ins?label=lab-1', admin)).body).toEqual({ deleted: 12 });
    expect([outcome(await api.get(sent[11].path)), outcome(await api.get(other.path))]).toEqual([
      '404 hand-in-not-found',
      '200',
    ]);
  });
});

describe('with a rubric, and the source kept', () => {
  const plain = defaultRubric('dice');
  const requirements = plain.requirements.map((each) => ({ ...each, points: each.points / 4 }));
  const rubric = {
    ...plain,
    requirements,
    scale: [
      { label: 'U', from: 0, passes: false },
      { label: 'G', from: 'all' as const, passes: true },
    ],
  };
  const api = useApi({ handIns: { ...HAND_INS, lab: 'dice', rubric, keepSource: true } });

  it("marks in the course's words, weights the points, and takes no other lab", async () => {
    const [right, wrong] = [await handIn(api, RIGHT), await handIn(api, WRONG)];
    expect([(await graded(api, right)).mark, (await graded(api, wrong)).mark]).toEqual(['G', 'U']);
    expect((await api.get(`${wrong.path}/gradescope`)).body.score).toBe((REQUIRED - 1) / 4);
    expect((await upload(api, formOf(RIGHT, { lab: 'turtles' }))).body.detail).toContain('must be dice');
    expect((await api.get('/v1/hand-in-terms')).body).toEqual({ open: true, lab: 'dice', keepsSource: true });
  });

  it('gives the teacher the source as it came', async () => {
    const { id } = await graded(api, await handIn(api, WRONG));
    const headers = { Authorization: `Bearer ${admin.token}` };
    const zip = await (await fetch(`${api.url}/v1/hand-ins/${id}/source`, { headers })).arrayBuffer();
    const { files } = await unpack([entryOf('a.zip', Buffer.from(zip))]);
    expect(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes.toString()]))).toEqual(WRONG);
  });
});
