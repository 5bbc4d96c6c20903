import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH } from '../../src/messages/en/catalogue';
import { say, sequence, verbatim, type Message } from '../../src/messages/message';
import { word } from '../../src/messages/wording';
import { packageFile } from '../../src/support/packageFiles';

const textsIn = (folder: string) =>
  readdirSync(packageFile(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|java)$/.test(file) && !/^(generated|messages.\w+[\\/])/.test(file))
    .map((file) => readFileSync(packageFile(folder, file), 'utf8'));

test('every text is well formed', () => {
  for (const text of Object.values(ENGLISH)) {
    expect(() => new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true })).not.toThrow();
    // An apostrophe before a brace would turn the value into plain text.
    expect(text).not.toMatch(/'[{}#]/);
  }
});

test('every code is used', () => {
  const sources = [...textsIn('src'), ...textsIn('java/harness')].join('\n');
  const unused = Object.keys(ENGLISH).filter(
    (code) => !sources.includes(`'${code}'`) && !sources.includes(`"${code}"`),
  );
  expect(unused).toEqual([]);
});

test("the harness's codes are in the catalogue, and come with the values that their texts name", () => {
  const statements = textsIn('java/harness').flatMap((text) => text.split(';'));
  const namesIn = (text: string) => [...text.matchAll(/"(\w+)",/g)].map(([, name]) => name);
  // ProbeStopped.codeFor returns a code, and its caller adds the values.
  const ofCodeFor = namesIn(statements.find((text) => text.includes('message(codeFor('))!.split('codeFor(')[1]);
  const sent = statements.flatMap((text) =>
    [...text.matchAll(/(?<!equals\()"((?:java|die|player|helper|turtles)\.(?!desktop)\w+)"/g)].map(
      ({ 1: code, index }) => {
        const [before, after] = [text.slice(0, index), text.slice(index).split('Json.message(')[0]];
        const added = /return $/.test(before) ? ofCodeFor : /\bstop\(\s*"\w+",\s*$/.test(before) ? ['caller'] : [];
        return { code, values: Object.fromEntries([...namesIn(after), ...added].map((name) => [name, 1])) };
      },
    ),
  );
  expect(sent.length).toBeGreaterThan(35);
  for (const message of sent) {
    expect(ENGLISH).toHaveProperty([message.code]);
    expect(() => word(message as Message)).not.toThrow();
  }
});

test('messages nest, make lists, and survive being stored', () => {
  const winners = say('getWinners.others', {
    scores: '1, 1',
    expected: ['A', 'B', 'C'],
    actual: say('getWinners.nobody'),
  });
  const stored = JSON.parse(JSON.stringify(sequence(winners, false, say('java.moreErrors', { count: 1200 }))));
  expect(word(stored)).toBe(
    'With the scores 1, 1, getWinners should return A, B and C, but it returns nobody. … and 1,200 more errors.',
  );
});

test('hints can be left out', () => {
  const message = sequence(say('player.dieShared'), say('hint.dieNotStatic'));
  expect(word(message)).toBe(`${ENGLISH['player.dieShared']} ${ENGLISH['hint.dieNotStatic']}`);
  expect(word(message, { hints: false })).toBe(ENGLISH['player.dieShared']);
});

test("a student's text is never read as a format", () => {
  const text = "{count, plural, one {#}} '{' <b>";
  expect(word(verbatim(text))).toBe(text);
});

test('a missing value is an error, not a gap in the sentence', () => {
  expect(() => word({ code: 'java.doesNotCompile' })).toThrow(/"name"/);
});
