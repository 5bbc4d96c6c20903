import { execFile } from 'node:child_process';
import { copyFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { DECK } from '../../../src/rules/turtles/card';
import { packageFile } from '../../../src/support/packageFiles';
import { admin, useApi } from '../../support/api';
import { outcome, players } from '../../support/client';
import { scratchFolder } from '../../support/command';
import { contract, operations } from '../../support/contract';

const api = useApi();

test("a client generated with openapi-typescript's defaults compiles and plays", async () => {
  const cwd = scratchFolder();
  const node = (...args: string[]) =>
    promisify(execFile)(process.execPath, args, { cwd }).catch(({ stdout, stderr }) => {
      throw new Error(stdout + stderr);
    });
  symlinkSync(packageFile('node_modules'), path.join(cwd, 'node_modules'), 'junction');
  copyFileSync(path.join(__dirname, 'program.ts'), path.join(cwd, 'program.ts'));
  await node('node_modules/openapi-typescript/bin/cli.js', `${api.url}/openapi.json`, '-o', 'schema.d.ts');
  const options = '--strict --skipLibCheck --module node16 --target es2022 --typeRoots none';
  await node('node_modules/typescript/bin/tsc', ...options.split(' '), 'program.ts');
  expect(JSON.parse((await node('program.js', api.url)).stdout)).toEqual({
    fieldCount: 8,
    version: 2,
    refusals: ['race-not-over', 'invalid-request'],
    passed: true,
    junit: expect.stringContaining('failures="0"'),
    goal: 100,
    sides: 6,
    rounds: 2,
    dice: 1,
  });
});

describe("what openapi-generator's Java clients send for what was never set", () => {
  test.each<[string, unknown]>([
    ['dice', null],
    ['dice', { rolls: [], seed: 1 }],
    ['dice-games', { player: players[0], rounds: 1, rolls: [] }],
    ['multiplayer-dice-games', { players, rounds: 1, rolls: [] }],
    ['pig-games', { players, rolls: [], turnSeconds: 600 }],
    ['turtle-games', { players, deck: [], playingOrder: [] }],
  ])('is absent in %s of %j', async (collection, body) => {
    const { status, body: view } = await api.post(`/v1/${collection}`, body);
    expect([status, view.randomness]).toEqual([201, expect.stringMatching(/secure|seeded/)]);
  });

  test('is absent in an action and in a strategy', async () => {
    const strategy = { holdAt: 20, thresholds: [] };
    const answers = [
      await api.post(`${(await api.create('dice', {})).path}/rolls`, null),
      await api.post('/v1/pig/evaluations', { strategy, opponent: strategy }),
      await api.post('/v1/pig/tournaments', { entries: [strategy, strategy] }, admin),
    ];
    expect(answers.map(outcome)).toEqual(['200', '200', '202']);
  });

  test.each([
    [{ players: [] }, 'players must have at least 2 items, not 0.'],
    [{ players, deck: DECK, playingOrder: [] }, 'playingOrder is required together with deck.'],
    [{ players, seed: [] }, 'seed must be a whole number, not a list.'],
    [null, 'The body must be an object, not null.'],
  ])('does not stand in for what is needed %#', async (body, detail) => {
    expect((await api.post('/v1/turtle-games', body)).body.detail).toBe(detail);
  });

  test('is null in a trace, where an empty list is a claim', async () => {
    expect(contract.components.schemas.TraceState!.properties!.scores!.nullable).toBe(true);
    const traces = [null, []].map((scores) => ({
      game: 'pig',
      setup: { players, hands: null },
      steps: [{ action: 'roll', rolls: [3], state: { pot: 3, scores } }],
    }));
    expect((await api.post('/v1/checks', { traces })).body.results).toMatchObject([
      { verdict: 'pass' },
      { verdict: 'fail' },
    ]);
  });
});

test('an answer that generated clients cannot read as JSON or plain text is declared as a file', () => {
  const others = operations
    .flatMap(({ responses }) => Object.entries(responses[200]?.content ?? {}))
    .filter(([type]) => !['application/json', 'text/plain', 'text/event-stream'].includes(type));
  expect(others.map(([type]) => type)).toContain('application/xml');
  for (const [type, { schema }] of others) expect([type, schema.format]).toEqual([type, 'binary']);
});
