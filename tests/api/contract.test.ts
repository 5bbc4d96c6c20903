import { exampleAnswers } from '../rig/exampleAnswers';
import { useApi } from '../support/api';
import { contract, operations, schemaFaults } from '../support/contract';

const api = useApi();

test.each(operations)('$operationId has a summary, valid examples and its errors', (operation) => {
  expect(operation).toHaveProperty('summary', expect.stringMatching(/\w/));
  const successes = Object.entries(operation.responses).filter(([status]) => Number(status) < 300);
  for (const { content = {} } of [operation.requestBody ?? {}, ...successes.map(([, response]) => response)]) {
    for (const { schema, example, examples } of Object.values(content)) {
      if (JSON.stringify(schema).includes('"binary"')) continue;
      expect(schemaFaults(schema, example ?? Object.values(examples!)[0].value)).toBeUndefined();
    }
  }
  expect(operation.responses[503]?.content).toHaveProperty(['application/problem+json']);
});

test.each(['turtle-games', 'dice', 'dice-games', 'multiplayer-dice-games', 'pig-games'])(
  'the example bodies of %s run unedited, in the order shown',
  async (collection) => {
    const exampleOf = ({ requestBody }: (typeof operations)[number]) =>
      requestBody!.content['application/json']!.example as object;
    const [creation, ...actions] = operations.filter(
      ({ path, method }) => method === 'post' && path.split('/')[2] === collection,
    );
    const game = await api.create(collection, exampleOf(creation!));
    for (const action of actions) {
      const { status, body } = await api.post(action.path.replace('{id}', game.id), exampleOf(action));
      // These two need a race that has been run.
      if (['winGame', 'newRace'].includes(action.operationId)) expect(body.code).toBe('race-not-over');
      else expect(status).toBe(200);
    }
  },
);

test.each([
  ['listStudents', /^Needs the admin token, or a teacher's or an assistant's link\.$/],
  ['newHandIn', /^Takes one student's work.*\n\nNeeds the admin token or the course key\.$/s],
])('the description of %s says who may call it', (name, description) => {
  expect(operations.find(({ operationId }) => operationId === name)).toMatchObject({
    description: expect.stringMatching(description),
  });
});

test('the service publishes the committed contract, and its own Swagger UI', async () => {
  expect(await (await fetch(`${api.url}/openapi.json`)).json()).toEqual(contract);
  for (const path of ['/docs', '/docs/index.html']) {
    expect(await (await fetch(api.url + path)).text()).toContain('<title>Tabletop referee</title>');
  }
});

test("each game operation's example is what the service answers to it", async () => {
  const answers = await exampleAnswers(api.url);
  const ofGames = operations.filter(({ path }) => /^\/v1\/(dice|[a-z-]+-games)|clock/.test(path));
  const published = ofGames.map(({ operationId, responses }) => [
    operationId,
    (responses[200] ?? responses[201])!.content!['application/json']!.example,
  ]);
  // After a deliberate change: npx tsx scripts/recordExamples.ts
  expect(answers).toMatchObject(Object.fromEntries(published));
  expect(answers.makeMove).toMatchObject({ events: [{ type: 'turtleMoved' }] });
});

test.each(operations)('each error of $operationId has an example with its own status and code', ({ responses }) => {
  for (const [status, { content }] of Object.entries(responses).filter(([status]) => Number(status) >= 400)) {
    const { schema, examples } = content!['application/problem+json']!;
    expect(examples).not.toEqual({});
    for (const code of Object.keys(examples!)) {
      const { value } = (contract.components as any).examples[code];
      expect([value.status, value.code, schemaFaults(schema, value)]).toEqual([Number(status), code, undefined]);
    }
  }
});
