import { formOf } from '../../rig/uploads';
import { zipOf } from '../../rig/zips';
import { admin, useApi } from '../../support/api';
import { outcome } from '../../support/client';
import { operations } from '../../support/contract';
import { COURSE_KEY, graded, handIn, upload } from '../../support/handIns';
import { HAND_INS, standInForJava } from '../../support/standInForJava';

standInForJava();
const api = useApi({ handIns: HAND_INS });
const DIE = { 'Die.java': 'class Die {}' };
const pathsOf = async (answer) => (await graded(api, answer.body)).results[0].message;

describe('a service without --hand-ins', () => {
  const plain = useApi();

  it('says that it takes none, and how to change that', async () => {
    const answer = await upload(plain, formOf(DIE), '', admin);
    expect([outcome(answer), answer.body.detail]).toEqual(['404 hand-ins-off', expect.stringContaining('--hand-ins')]);
    expect((await plain.get('/v1/hand-in-terms')).body).toEqual({ open: false, keepsSource: false });
  });
});

describe('the course key', () => {
  it('or the admin token is needed', async () => {
    const outcomes: string[] = [];
    for (const token of [undefined, 'wrong', COURSE_KEY, admin.token])
      outcomes.push(outcome(await upload(api, formOf(DIE), '', { token })));
    expect(outcomes).toEqual(['401 token-required', '401 bad-token', '202', '202']);
  });

  it('opens no route of the admin, and no game', async () => {
    const closed = operations.filter((operation) => operation['x-scopes']?.includes('admin'));
    expect(closed.length).toBeGreaterThan(9);
    const entries = [{ holdAt: 20 }, { holdAt: 25 }];
    const tournament = (await api.post('/v1/pig/tournaments', { entries }, admin)).body.id;
    for (const { method, path, parameters, requestBody } of closed) {
      const url =
        path.replace('{id}', tournament) + (parameters.some(({ name }) => name === 'label') ? '?label=a' : '');
      const body = requestBody?.content['application/json']?.example;
      const answer = await api.call(method as 'get', url, body, { token: COURSE_KEY });
      expect([url, outcome(answer)]).toEqual([url, '401 bad-token']);
    }
    const game = await api.create('pig-games', { players: [{ name: 'A' }, { name: 'B' }], access: 'seats' });
    expect(outcome(await api.post(`${game.path}/roll`, {}, { token: COURSE_KEY }))).toBe('401 bad-token');
  });
});

describe('an upload', () => {
  const PROJECT = { 'src/Tärning.java': 'class A {}', 'src/Die.java': '', 'out/Die.class': '', '.idea/Old.java': '' };

  it('gives the same files as a zip, as a form, and as a zip in a form', async () => {
    const zip = await zipOf(PROJECT);
    const answers = [
      await upload(api, zip),
      await upload(api, zip, '', { headers: { 'Content-Type': 'application/x-www-form-urlencoded' } }),
      await upload(api, formOf(PROJECT)),
      await upload(api, formOf({ 'lab.zip': zip }, {}, 'file')),
    ];
    expect(await Promise.all(answers.map(pathsOf))).toEqual(Array(4).fill('src/Die.java,src/Tärning.java'));
  });

  it('takes a name only as a label', async () => {
    const answer = await upload(api, formOf({ '../../A.java': '', 'C:\\work\\B.java': '', '/C.java': '' }));
    expect(await pathsOf(answer)).toBe('A.java,C.java,C:/work/B.java');
  });

  it('takes its lab, label and student from the query or the form', async () => {
    const fields = { lab: 'turtles', label: 'Labb 1', student: 'Åsa Ł' };
    const query = `?${new URLSearchParams(fields)}`;
    expect((await upload(api, await zipOf(DIE), query)).body).toMatchObject(fields);
    expect((await upload(api, formOf(DIE, fields))).body).toMatchObject(fields);
    expect((await upload(api, formOf(DIE, { label: '', lab: '' }), query)).body).toMatchObject(fields);
  });

  const many = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`A${index}.java`, '']));
  const twice = formOf(DIE);
  twice.append('files', new Blob(['']), 'Die.java');
  it.each([
    ['no body', Buffer.alloc(0), '', '422 invalid-request', 'files is required'],
    ['no file', formOf({}, { label: 'a' }), '', '422 invalid-request', 'files is required. Choose a'],
    ['no file chosen in Swagger UI', formOf({}, { files: 'string' }), '', '422 invalid-request', 'no file. Choose a'],
    ['a name in place of a file', formOf({}, { files: 'Die.java' }), '', '422 invalid-request', 'put @'],
    ['bare Java', Buffer.from('class Die {}'), '', '422 invalid-request', 'is not a zip'],
    ['one name twice', twice, '', '422 invalid-request', 'Die.java twice'],
    ['an unknown lab', formOf(DIE, { lab: 'chess' }), '', '422 invalid-request', 'dice, turtles'],
    ['an unknown field', formOf(DIE, { lable: 'a' }), '', '422 invalid-request', 'lable is not known'],
    ['a control character', formOf(DIE, { student: 'a\0' }), '', '422 invalid-request', 'control characters'],
    ['two labels', formOf(DIE, { label: 'a' }), '?label=b', '422 invalid-request', 'label is given twice'],
    ['a long field', formOf(DIE, { label: 'a'.repeat(2000) }), '', '422 invalid-request', 'too long'],
    ['too many files', formOf(many), '', '413 too-large', '500 files'],
  ])('is refused for %s', async (_, body, query, expected, words) => {
    const answer = await upload(api, body, query);
    expect([outcome(answer), answer.body.detail]).toEqual([expected, expect.stringContaining(words)]);
  });

  it('is refused if the form is cut short', async () => {
    const headers = { 'Content-Type': 'multipart/form-data; boundary=b' };
    const body = Buffer.from('--b\r\nContent-Disposition: form-data; name="files"; filename="A.java"\r\n\r\nclass');
    expect(outcome(await upload(api, body, '', { headers }))).toBe('400 malformed-request');
  });

  it('is refused past 16 MB in all, even if it does not say its length', async () => {
    const half = Buffer.alloc(8_500_000, 'PK');
    for (const content of [formOf({ 'a.zip': half, 'b.zip': half }), Buffer.concat([half, half])]) {
      const { body, headers } = new Response(content);
      headers.set('Authorization', `Bearer ${COURSE_KEY}`);
      const answer = await fetch(`${api.url}/v1/hand-ins`, { method: 'POST', body, headers, duplex: 'half' });
      expect([answer.status, (await answer.json()).detail]).toEqual([413, expect.stringContaining('16 MB')]);
    }
  });

  const large = Object.fromEntries([1, 2, 3].map((index) => [`A${index}.java`, ' '.repeat(900_000)]));
  it.each([
    ['a broken zip', async () => (await zipOf(DIE)).subarray(0, 50), 'damaged'],
    ['only classes', () => zipOf({ 'Die.class': '' }), 'compiled .class files'],
    ['a .rar', async () => formOf({ 'lab.rar': '' }), 'only zip archives'],
    ['too much Java', () => zipOf(large), 'more than 2 MB of Java'],
  ])('with %s gets no mark, and a result and a page that say why', async (_, body, words) => {
    for (const query of ['', '?lab=dice']) {
      const { id, status, mark, results } = await graded(api, (await upload(api, await body(), query)).body);
      expect([status, mark, results[0].verdict]).toEqual(['finished', undefined, 'invalid']);
      expect(results[0].message).toContain(words);
      expect((await api.get(`/v1/hand-ins/${id}/feedback`)).text).toContain(words);
    }
  });
});

describe('an Idempotency-Key', () => {
  it('makes one hand-in of any number of retries, at once or after a restart', async () => {
    const send = () => handIn(api, DIE, { label: 'retried' }, { key: 'k' });
    const ids = (await Promise.all([send(), send(), send()])).map(({ id }) => id);
    await api.restart();
    const { handIns } = (await api.get('/v1/hand-ins?label=retried', admin)).body;
    expect([...ids, (await send()).id]).toEqual(Array(4).fill(handIns[0].id));
    expect(handIns).toHaveLength(1);
  });

  it("never gives a student another's hand-in", async () => {
    await handIn(api, DIE, { student: 'Åsa' }, { key: '1' });
    for (const form of [formOf(DIE, { student: 'Bo' }), formOf({ 'Die.java': '' }, { student: 'Åsa' })])
      expect(outcome(await upload(api, form, '', { key: '1' }))).toBe('422 idempotency-key-reused');
  });
});
