import request from 'supertest';
import { useApi } from '../support/api';
import { outcome } from '../support/client';
import { rawExchange } from '../support/rawHttp';

const api = useApi();
const text = JSON.stringify({ player: { name: 'Åsa' }, rounds: 1 });
const send = (bytes: Buffer, type?: string) =>
  api.post('/v1/dice-games', bytes, { headers: type ? { 'Content-Type': type } : {} });
const utf16 = (source: string) => Buffer.from(source, 'utf16le');

test.each<[string, Buffer, string]>([
  ['no content type', Buffer.from(text), ''],
  ["curl -d's content type", Buffer.from(text), 'application/x-www-form-urlencoded'],
  ['charset=utf8', Buffer.from(text), 'application/json;charset=utf8'],
  ['a UTF-8 byte-order mark', Buffer.from(`\uFEFF${text}`), 'application/json'],
  ['Latin-1 by its charset', Buffer.from(text, 'latin1'), 'application/json; charset=ISO-8859-1'],
  ['Windows-1252 by its quoted charset', Buffer.from(text, 'latin1'), 'text/plain; charset="windows-1252"'],
  ['UTF-16LE by its charset', utf16(text), 'application/json; charset=utf-16le'],
  ['UTF-16BE by its charset', utf16(text).swap16(), 'application/json; charset=UTF-16BE'],
  ['UTF-16 with no mark, little end first', utf16(text), 'application/json; charset=utf-16'],
  ['UTF-16 with no mark, big end first', utf16(text).swap16(), 'application/json; charset=utf-16'],
  ["Java's UTF-16", utf16(`\uFEFF${text}`).swap16(), 'application/json; charset=UTF-16'],
  ['a file saved by PowerShell', utf16(`\uFEFF${text}\r\n`), ''],
])('a body with %s is read right', async (_, bytes, type) => {
  expect((await send(bytes, type)).body.players).toEqual([{ id: 0, name: 'Åsa', score: 0 }]);
});

test.each<[string, Buffer, string]>([
  ['Latin-1 with no charset', Buffer.from(text, 'latin1'), 'application/json'],
  ['UTF-8 named as ASCII', Buffer.from(text), 'application/json; charset=us-ascii'],
  ['half a UTF-16 unit', Buffer.concat([utf16(text), Buffer.of(32)]), 'application/json; charset=utf-16le'],
  ['a lone UTF-16 surrogate', utf16(text.replace('Å', '\ud800')), 'application/json; charset=utf-16le'],
  ['an unknown charset', Buffer.from(text), 'application/json; charset=base64'],
])('a body in %s is refused with the cure', async (_, bytes, type) => {
  const answer = await send(bytes, type);
  expect([outcome(answer), answer.body.detail]).toEqual(['400 bad-encoding', expect.stringContaining('charset=utf-8')]);
});

test.each([
  ['{"rounds": 1,\n  "player" {}}', /line 2, column 12 \(position 25\): a colon is missing/],
  ['{"rounds": 1,}', /column 14/],
  ['{"rounds": +2}', /column 12 .*: a number takes no plus sign\.$/],
  ['{"rounds": .5}', /a digit before its point/],
  ['{"rounds": NaN}', /only finite numbers/],
  ['{"rounds": None}', /true, false or null/],
  ['{"rounds": two}', /straight double quotes/],
  ["'{rounds:1}'", /curl -d @body.json/],
])('broken JSON %j names the place', async (broken, detail) => {
  expect((await send(Buffer.from(broken))).body).toMatchObject({
    code: 'malformed-json',
    detail: expect.stringMatching(detail),
  });
});

test('an action needs no body, whatever its content type says, and may end in a slash', async () => {
  const { path } = await api.create('dice', {});
  await api.post(`${path}/rolls`, undefined, { headers: { 'Content-Type': 'application/json' } });
  await api.post(`${path}/rolls`, Buffer.from('\r\n'));
  await api.post(`${path}/rolls/`);
  expect((await api.get(`${path}/`)).body.version).toBe(3);
});

test("the h2c upgrade that Java's HttpClient offers is ignored", async () => {
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAEAAEAAAAIAAAAB' };
  expect((await api.post('/v1/dice', { sides: 8 }, { headers })).body.sides).toBe(8);
});

test("a browser's preflight allows the API's headers", async () => {
  const asked = 'authorization,content-type,idempotency-key';
  const answer = await request(api.url)
    .options('/v1/pig-games')
    .set({ Origin: 'null', 'Access-Control-Request-Headers': asked });
  expect(answer.status).toBe(204);
  expect(answer.headers).toMatchObject({ 'access-control-allow-origin': '*', 'access-control-allow-headers': asked });
});

test('a chunked body is read, and held to the limit', async () => {
  const chunked = (body: string) =>
    rawExchange(
      api.url,
      `POST /v1/dice HTTP/1.1\r\nHost: x\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
    );
  expect(await chunked('{"sides":9}')).toContain('"sides":9');
  expect(await chunked(' '.repeat(270_000))).toContain('"code":"too-large"');
});

test('stray bytes after a request do not turn its answer into a refusal', async () => {
  const { path } = await api.create('dice', {});
  const answer = await rawExchange(api.url, `POST ${path}/rolls HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{}xx`);
  expect(answer).toMatch(/^HTTP\/1.1 200.*"version":1/s);
});

test('a request with no Host and an unknown expectation is served', async () => {
  expect(await rawExchange(api.url, 'GET /health HTTP/1.1\r\nExpect: much\r\nConnection: close\r\n\r\n')).toContain(
    '"ok"',
  );
});

test.each([
  ['GET /a b c\r\n\r\n', '400', 'malformed-request'],
  [`GET /health HTTP/1.1\r\nHost: x\r\nCookie: ${'x'.repeat(20_000)}\r\n\r\n`, '413', 'too-large'],
])('what is not even HTTP gets a problem document %#', async (sent, status, code) => {
  expect(await rawExchange(api.url, sent)).toMatch(
    new RegExp(`^HTTP/1.1 ${status}.*problem\\+json.*"code":"${code}"`, 's'),
  );
});

test.each(['\x01', '\x7f', '\r', '\n'])('the character %j in a header is named as the fault', async (character) => {
  const answer = await rawExchange(api.url, `GET /health HTTP/1.1\r\nAuthorization: Bearer a${character}b\r\n\r\n`);
  expect(answer).toMatch(/^HTTP\/1.1 400.*"detail":"A header holds a character/s);
});
