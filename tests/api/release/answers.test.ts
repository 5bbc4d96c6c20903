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
      /The known ones are: /.test(typeof value === 'string' ? value : '')
        ? expect.stringContaining(value.replace(/are: .*/, 'are: '))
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
