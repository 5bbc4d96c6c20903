import fc from 'fast-check';
import type { Schema } from '../../src/http/openApi';
import { GOOD } from '../course/standInGrader';
import { zipOf } from '../rig/zips';
import { admin, useApi } from '../support/api';
import { newAssignment, sheetOf } from '../support/assignments';
import { players, playOn } from '../support/client';
import { contract, operations } from '../support/contract';
import { IS_ON_POSTGRES } from '../support/database';
import { graded, handIn } from '../support/handIns';
import { newPlatform } from '../support/lti';
import { learner } from '../support/ltiPlatform';
import { HAND_INS, standInForJava } from '../support/standInForJava';

standInForJava();
const api = useApi({ handIns: { ...HAND_INS, keepSource: true } });

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    null,
    -1,
    0,
    0.5,
    2 ** 31,
    2 ** 63,
    -1e308,
    '',
    '\u0000',
    '\ud800',
    "'; DROP TABLE",
    { toString: 1 },
    [[]],
  ),
);

/** Mostly what the schema allows, with junk at any depth now and then. */
function valuesOf(schema: Schema): fc.Arbitrary<unknown> {
  if (schema.allOf) return valuesOf(schema.allOf[0]!);
  if (schema.$ref) return valuesOf(contract.components.schemas[schema.$ref.split('/').at(-1)!]!);
  const examples = schema.example === undefined ? [] : [{ arbitrary: fc.constant(schema.example), weight: 6 }];
  return fc.oneof({ arbitrary: allowedBy(schema), weight: 16 }, { arbitrary: junk, weight: 1 }, ...examples);
}

function allowedBy(schema: Schema & Record<string, any>): fc.Arbitrary<unknown> {
  const { type, minimum: min = -1, maximum: max = 8, minItems: minLength = 0, properties = {}, required = [] } = schema;
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (type === 'integer' || type === 'number')
    return fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max: Math.min(max, min + 9) }));
  if (type === 'string') return fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'array') return fc.array(valuesOf(schema.items ?? {}), { minLength, maxLength: minLength + 3 });
  const fields = Object.entries<Schema>(properties).map(([name, of]) => {
    const values = valuesOf(of);
    return [name, required.includes(name) ? values : fc.oneof(fc.constant(undefined), fc.constant(undefined), values)];
  });
  return fc.record(Object.fromEntries(fields));
}

const started = (collection: string, body: object, actions = 0) =>
  api.create(collection, body).then((game) => playOn(api, game, actions));

async function raceAwaitingItsPoint() {
  let game = await started('turtle-games', { players, fieldCount: 4, seed: 1 });
  while (game.phase !== 'awaitingWin') game = await playOn(api, game, 1);
  return game;
}

const finishedPig = () => started('pig-games', { players, goal: 5, rolls: [6, 6] }, 3);

/** With the students whom the examples name. */
const DOWNLOAD = { 'a_103_1_Die.java': GOOD, 'b_107_2_Die.java': GOOD };

async function markedClass() {
  const lab = await newAssignment(api);
  await lab.sheet(sheetOf());
  await lab.download(DOWNLOAD);
  const decision = await lab.decided('103', { result: 1 });
  const link = await lab.link({ role: 'assistant', name: 'Maja' });
  return { id: lab.id, decisionId: decision.id, linkId: link.id };
}

async function launchedCourse() {
  const { launch, openCourse } = await newPlatform(api);
  const [course, student] = [await openCourse(), learner('103', 'A')];
  await launch(student);
  await course.decide(student, 1);
  return course;
}

/** What a path's `{id}` may name, by the path's beginning: each state in which some operation succeeds. */
const TARGETS: Record<string, (path: string) => Promise<{ id: string }>[]> = {
  '/v1/turtle-games': () => [
    // The example's card is in this hand.
    started('turtle-games', { players, seed: 42 }, 1),
    raceAwaitingItsPoint(),
    started('turtle-games', { players, fieldCount: 4, seed: 1 }, Infinity),
  ],
  '/v1/dice-games': () => [started('dice-games', { player: players[0], rounds: 3, seed: 1 })],
  '/v1/dice': () => [started('dice', { rolls: [1, 2, 3] })],
  '/v1/multiplayer-dice-games': () => [started('multiplayer-dice-games', { players, rounds: 3, access: 'seats' })],
  '/v1/pig-games': () => [started('pig-games', { players, seed: 42 }, 1), finishedPig()],
  '/v1/pig/tournaments': () => [
    api.post('/v1/pig/tournaments', { entries: [{ holdAt: 1 }, { holdAt: 2 }] }, admin).then(({ body }) => body),
  ],
  '/v1/hand-ins': () => [handIn(api, { 'Die.java': '' }).then((sent) => graded(api, sent))],
  '/v1/assignments': (path) => [
    /passback|release/.test(path) ? launchedCourse() : path.endsWith('/lab') ? newAssignment(api) : markedClass(),
  ],
  '/v1/lti/platforms': () => [newPlatform(api)],
  '/v1/games': () => [
    started('turtle-games', { players, turnSeconds: 3600 }),
    started('multiplayer-dice-games', { players, rounds: 3, access: 'seats' }),
    finishedPig(),
  ],
};

async function targetsFor({ path, 'x-waits': waits }: (typeof operations)[number]) {
  if (!path.includes('{id}')) return [];
  // A wait or a stream on a game that is still going would not come back.
  if (waits && path.startsWith('/v1/games')) return [await finishedPig()];
  const targets = await Promise.all(TARGETS[path.split('/{id}')[0]!]!(path));
  const ofAnotherKind = await started('dice', {});
  return [...targets, ...targets, ...targets, ofAnotherKind];
}

/** A good file, for the uploads that take no junk. */
const FILES: Record<string, () => Promise<Buffer> | Buffer> = {
  setSheet: () => Buffer.from(sheetOf()),
  newDownload: () => zipOf(DOWNLOAD),
  newAttempt: () => zipOf({ 'Die.java': GOOD }),
};

function bodiesOf({ requestBody }: (typeof operations)[number], file?: Buffer): fc.Arbitrary<unknown> {
  if (!requestBody) return fc.constant(undefined);
  const json = requestBody.content['application/json'];
  if (json) return valuesOf(json.schema);
  return fc.oneof(
    junk,
    ...(file ? [fc.constant(file)] : []),
    fc.uint8Array().map((bytes) => Buffer.concat([Buffer.from('PK'), bytes])),
  );
}

/** PostgreSQL refuses some text that SQLite takes, and only these bring a client's text to the database. */
const storesOrSeeksText = ({ responses, parameters }: (typeof operations)[number]) =>
  201 in responses || 202 in responses || parameters.some(({ name }) => name === 'label');

// The client holds every answer to the contract.
test.each(IS_ON_POSTGRES ? operations.filter(storesOrSeeksText) : operations)(
  '$operationId can succeed, and gives no 5xx and no answer outside the contract',
  async (operation) => {
    const targets = await targetsFor(operation);
    const ids = targets.map(({ id }) => id);
    const isOfAssignment = operation.path.startsWith('/v1/assignments');
    // A wait for a later version would not come back.
    const queries = operation.parameters.filter(
      (each) => each.in === 'query' && !(isOfAssignment && each.name === 'wait'),
    );
    const inner = { studentId: '103', number: '1', ...targets[0] };
    const requests = fc.record({
      id: fc.constantFrom(...ids, ...ids, 'none', '%00', '%C3%85', '0'.repeat(21)),
      query: allowedBy({
        properties: Object.fromEntries(queries.map(({ name, schema }) => [name, schema])),
        required: queries.filter(({ required }) => required).map(({ name }) => name),
      }) as fc.Arbitrary<object>,
      body: bodiesOf(operation, await FILES[operation.operationId]?.()),
      token: fc.constantFrom(undefined, admin.token, admin.token, 'wrong'),
      key: fc.constantFrom(undefined, undefined, 'k', 'a-key-that-is-long-enough', '', 'k'.repeat(300)),
    });

    const statuses = new Set<number>();
    // With only an id, a token and a key to vary, more runs would repeat themselves.
    const numRuns = operation.requestBody || queries.length > 0 ? 80 : 20;
    for (const [run, { id, query, body, token, key }] of fc.sample(requests, { seed: 20261225, numRuns }).entries()) {
      const given = Object.entries(query).filter(([, value]) => value !== undefined);
      const search = new URLSearchParams(
        given.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
      );
      const path = operation.path.replace('{id}', id).replace(/{(\w+)}/g, (_, name) => (run % 4 ? inner[name] : '%00'));
      const url = `${path}?${search}`;
      const headers = { 'Student-Key': 'k'.repeat(16) };
      const answer = await api.call(operation.method as 'get', url, body, { token, key, headers });
      statuses.add(answer.status);
      // The queue has room for ten.
      if (answer.status === 202 && !isOfAssignment) await api.delete(answer.headers.location!, admin);
      expect([url, body, answer.status < 500]).toEqual([url, body, true]);
    }
    expect([...statuses]).toContain(Math.min(...Object.keys(operation.responses).map(Number)));
  },
);
