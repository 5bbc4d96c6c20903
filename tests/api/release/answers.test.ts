import { readFileSync } from 'node:fs';
import { packageFile } from '../../../src/support/packageFiles';
import { admin, useApi } from '../../support/api';
import { answersOf } from './script';

const recorded = readFileSync(packageFile('tests', 'fixtures', 'answers', 'ada82bf.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Where the release was wrong: why, and what the answer is now. */
const CORRECTIONS: Record<string, [why: string, answer: object]> = {
  'dice of null': ['generated Java clients send null for no body', { status: 201 }],
  'dice of {"rolls":[]}': ['they send [] for no list', { status: 201 }],
  'turtle-games of {"players":[{"name":"Åsa"},{"name":"Łukasz"}],"seed":1,"deck":[],"playingOrder":[]}': [
    'they send [] for no list',
    { status: 201 },
  ],
  'DELETE /v1/games by nobody': ['the token is looked at before the choice of games', { status: 401 }],
  'DELETE /v1/games by stranger': ['the token is looked at before the choice of games', { status: 401 }],
  'deleting no tournament without a token': ['the token is looked at before the id', { status: 401 }],
  'a preflight': [
    'assignments take PUT',
    { headers: { 'access-control-allow-methods': 'GET, POST, PUT, DELETE', 'access-control-allow-origin': '*' } },
  ],
  'a stream after "7"': ['only 204 stops an EventSource', { status: 204 }],
  'a body with a plus sign': [
    'the quotes are not at fault',
    { status: 400, body: { code: 'malformed-json', detail: expect.stringContaining('no plus sign') } },
  ],
  'turtle-games of {"players":[{},{},{},{},{},{}]}': [
    'the items of a list that is too long are not looked at',
    { status: 422, body: { errors: [{ path: 'players', message: 'must have at most 5 items, not 6' }] } },
  ],
};

const api = useApi();
let answers: Record<string, any>;
beforeAll(async () => {
  answers = await answersOf(api.url, admin.token);
});

test('the script is the one that was recorded', () => {
  expect(Object.keys(answers)).toEqual(recorded.map(({ name }) => name));
});

test.each(recorded.filter(({ name }) => !(name in CORRECTIONS)))(
  '$name is answered as by the release, but for added fields',
  ({ name, ...answer }) => {
    // The fields that a message lists as known may grow too.
    const tolerant = JSON.parse(JSON.stringify(answer), (_, value) =>
      /The (known ones are:|keys are) /.test(typeof value === 'string' ? value : '')
        ? expect.stringContaining(value.replace(/(known ones are:|keys are) .*/, '$1 '))
        : value,
    );
    expect(answers[name]).toMatchObject(tolerant);
  },
);

test.each(Object.entries(CORRECTIONS).map(([name, [why, answer]]) => ({ name, why, answer })))(
  '$name is corrected, as $why',
  ({ name, answer }) => {
    expect(recorded.find((old) => old.name === name)).not.toMatchObject(answer);
    expect(answers[name]).toMatchObject(answer);
  },
);
