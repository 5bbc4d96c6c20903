import { jsonSchemaOf, resolved, type Schema } from '../../src/http/openApi';
import { outcome } from '../support/client';
import { operations } from '../support/contract';
import { spawnServer } from '../support/serverProcess';

let server: Awaited<ReturnType<typeof spawnServer>>;
beforeAll(async () => void (server = await spawnServer(undefined, { NODE_OPTIONS: '--max-old-space-size=256' })));
afterAll(() => server.stop());
afterEach(async () => expect(outcome(await server.post('/v1/dice'))).toBe('201'));

const send = (path: string, text: string, method = 'post') =>
  server.call(method as 'post', path.replace(/{\w+}/g, 'none'), Buffer.from(text), { token: server.adminToken });

/** Repeats the item where the outline has its @, up to that many bytes. */
const filled = (outline: string, item: string, bytes: number) =>
  outline.replace('@', () => `${item},`.repeat((bytes - 400) / (item.length + 1)) + item);

/** For each list that a schema has at any depth, a body with only that list, and @ for its items. */
function outlinesOf(reference: Schema): string[] {
  const { allOf, items, properties = {} } = resolved(reference);
  if (allOf) return outlinesOf(allOf[0]!);
  if (items) return ['@', ...outlinesOf(items)].map((inner) => `[${inner}]`);
  return Object.entries(properties).flatMap(([name, of]) => outlinesOf(of).map((inner) => `{"${name}":${inner}}`));
}

const bodies = operations.flatMap((operation) => {
  const { method, path, operationId, 'x-max-body-bytes': limit = 256 * 1024 } = operation;
  const schema = jsonSchemaOf(operation);
  return schema ? [{ method, path, operationId, limit, outlines: outlinesOf(schema) }] : [];
});

test('the lists are found at every depth', () => {
  expect(bodies.find(({ path }) => path === '/v1/checks')!.outlines).toEqual(
    expect.arrayContaining(['{"traces":[@]}', '{"traces":[{"steps":[{"state":{"fields":[[@]]}}]}]}']),
  );
});

test.each(bodies)('$operationId refuses each of its lists, and any body, at the greatest size', async (body) => {
  const { method, path, limit } = body;
  // The other two checks read a trace with the same code.
  const outlines = /junit|gradescope/.test(path) ? body.outlines.slice(0, 1) : body.outlines;
  for (const outline of ['[@]', ...outlines]) {
    const refusal = outcome(await send(path, filled(outline, '{}', limit), method));
    expect([outline, refusal]).toEqual([outline, expect.stringMatching(/^(413 too-large|422 invalid-request)$/)]);
  }
});

test.each([
  ['/v1/checks', 'traces', 8, 10_000],
  ['/v1/pig/tournaments', 'entries', 32, 300],
])('%s names the limit of %s, however many there are', async (path, field, megabytes, most) => {
  const { body } = await send(path, filled(`{"other":[1,[2]],"${field}":[@]}`, '{}', megabytes * 2 ** 20));
  expect(body.errors).toEqual([{ path: field, message: `must have at most ${most} items` }]);
});

const MEGABYTES = 2 ** 20;
const pig = '{"game":"pig","setup":{"players":[{"name":"a"},{"name":"b"}]},"steps":[@]}';
const keys = () => Array.from({ length: 700_000 }, (_, key) => `"${key.toString(36)}":0`).join();

test.each<[string, string, () => string, string]>([
  ['empty traces that just fit', 'checks', () => filled('{"traces":[@]}', '{}', 5 * MEGABYTES), '422 invalid-request'],
  ['empty steps', 'checks', () => filled(`{"traces":[${pig}]}`, '{}', 5 * MEGABYTES), '200'],
  ['steps to mend', 'checks', () => filled(`{"traces":[${pig}]}`, '{"action":"ROLL"}', 8 * MEGABYTES), '200'],
  ['unknown fields', 'checks', () => `{"traces":[],${keys()}}`, '422 invalid-request'],
  ['nesting', 'checks', () => `{"traces":${'['.repeat(4e6)}${']'.repeat(4e6)}}`, '413 too-large'],
  ['rolls', 'checks/die', () => filled('{"sides":6,"rolls":[@]}', '1', 8 * MEGABYTES), '200'],
  ['one name', 'pig/tournaments', () => `{"entries":[{"name":"Ł${'a'.repeat(33e6)}"},{}]}`, '422 invalid-request'],
])('megabytes of %s get an answer from %s', async (_, route, text, expected) => {
  expect(outcome(await send(`/v1/${route}`, text()))).toBe(expected);
});
