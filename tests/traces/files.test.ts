import iconv from 'iconv-lite';
import { checkFile } from '../../src/traces/files/checkFile';
import { studentResults } from '../../src/traces/files/studentResults';
import { formatReport } from '../../src/output/formats/formatReport';
import { markOf, REPORT_FORMATS, reportOf } from '../../src/output/formats/report';
import { traceOf } from './programs';

const right = { ...traceOf('turtles', 'turtles-carrying'), name: 'Åsa och Łukasz' };
const wrong = traceOf('pig', 'pig-bust-keeps-score', 'clears the score on a 1');
const pretty = (value: unknown) => JSON.stringify(value, null, 2);
const lines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const check = (content: string | Buffer) => checkFile('a.json', Buffer.from(content), false);

const LAYOUTS = {
  'a list': pretty([right, wrong]),
  '{traces}': pretty({ traces: [right, wrong] }),
  'JSON Lines': lines(right, wrong),
  'a list on each line': lines([right], [wrong]),
};

const SAVINGS: Record<string, (text: string) => string | Buffer> = {
  'as it is': (text) => text,
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'by PowerShell': (text) => iconv.encode(text.replaceAll('\n', '\r\n'), 'utf16le', { addBOM: true }),
  'as UTF-16 with no mark': (text) => iconv.encode(text, 'utf16le'),
  "as Java's UTF-16": (text) => iconv.encode(text, 'utf16be', { addBOM: true }),
  'with blank lines': (text) => `\n \n${text.replaceAll('\n', '\r\n\r\n')}`,
  'in other letter case': (text) => text.replaceAll('RED', 'Red').replaceAll('makeMove', 'MAKEMOVE'),
};

describe.each(Object.entries(LAYOUTS))('%s', (_, text) => {
  test.each(Object.entries(SAVINGS))('saved %s gives the same verdicts', (__, save) => {
    expect(check(save(text))).toMatchObject([
      { name: 'Åsa och Łukasz', verdict: 'pass' },
      { verdict: 'fail', step: 7 },
    ]);
  });
});

test('turtles traces from Java on Windows are read as Polish', () => {
  const saved = iconv.encode(pretty({ ...right, name: 'Michał Wąs' }), 'win1250');
  expect(check(saved)).toMatchObject([{ name: 'Michał Wąs', verdict: 'pass' }]);
});

test('dice traces from Windows are read as Swedish, and the code page is reported', () => {
  const onCodePage = jest.fn();
  const saved = iconv.encode(pretty({ game: 'die', name: 'Åsa Öberg' }), 'win1252');
  expect(checkFile('a.json', saved, false, onCodePage)).toMatchObject([{ name: 'Åsa Öberg' }]);
  expect(onCodePage.mock.calls).toEqual([[{ what: 'a.json', codePage: 'Windows-1252' }]]);
});

test('a failure has the line of its step', () => {
  const text = pretty([right, wrong]);
  const { line } = check(text)[1]!;
  const fromThere = text
    .split('\n')
    .slice(line! - 1)
    .join('')
    .replace(/\s/g, '');
  expect(fromThere.startsWith(JSON.stringify(wrong.steps[6]))).toBe(true);
});

test.each<[string, string | Buffer, string]>([
  ['nothing', ' \n', 'line 1: The file is empty'],
  ['an empty list', '{"traces": []}', 'line 1: The list of traces is empty'],
  ['a trailing comma', '{\n"game": "pig",\n}', 'line 3: At "}" in column 1: a key in double quotes'],
  [
    'a missing comma',
    '{\n"game": "pig"\n"steps": []}',
    'line 3: At "\\"steps\\": []}" in column 1: a comma is missing',
  ],
  ['single quotes', "{'game': 'pig'}", 'straight double quotes'],
  ['a comment', '{\n// mine\n}', 'line 2: At "// mine" in column 1: JSON has no comments'],
  ['a cut-off file', '{\n"game": "pig",\n"steps": [\n{"action": "ro', 'line 4: The JSON is cut off'],
  ['a list that was never closed', `[\n${lines(right)}`, 'line 2: The JSON is cut off'],
  [
    'two documents',
    `${pretty({ game: 'pig' })}\n${pretty({ game: 'pig' })}`,
    'line 4: At "{" in column 1: more follows',
  ],
  ['endless nesting', '['.repeat(200_000), 'line 1: '],
  [
    'a wrong type',
    '{"game": "die",\n"steps": [\n{"action": "rollDie",\n"rolls": 4}]}',
    'line 4: Step 1: "rolls" must be a list',
  ],
])('%s is invalid, with the file, line and cause', (_, content, words) => {
  const results = check(content);
  expect(results).toMatchObject([{ verdict: 'invalid', message: expect.stringMatching(/^a\.json, line \d+: /) }]);
  expect(results[0]!.message).toContain(words);
});

test('a stray line spoils no other line', () => {
  const results = check(`Welcome to Pig! Players:\n${lines(right)}\nRoll again?\n${lines(wrong)}`);
  expect(results.map(({ verdict, line }) => `${line} ${verdict}`)).toEqual([
    '1 invalid',
    '2 pass',
    '4 invalid',
    '5 fail',
  ]);
});

describe('a runaway file gets a short report', () => {
  const flood = (piece: string) => piece.repeat(Math.ceil(20e6 / piece.length));
  const step = '{"action":"roll","rolls":[2],"state":{"pot":2}},\n';
  const opening = '{"game":"pig","setup":{"players":[{},{}]},"steps":[\n';

  test.each<[string, () => string, string]>([
    ['a prompt', () => flood('Roll again? '), 'invalid'],
    ['prompts after a trace', () => lines(right) + flood('Roll again?\n'), 'invalid'],
    ['steps without end', () => opening + flood(step), 'invalid'],
    ['too many steps', () => `${opening}${flood(step)}{"action":"hold"}]}`, 'fail'],
    ['one trace again and again', () => flood(lines(wrong)), 'fail'],
    ['a list of numbers', () => `[${flood('1,')}1]`, 'invalid'],
    ['an unreadable scenario again and again', () => flood(lines({ scenario: wrong.scenario })), 'invalid'],
  ])('%s', (_, content, verdict) => {
    const results = studentResults(check(content()), []);
    expect(markOf({ name: '', results }).verdict).toBe(verdict);
    for (const format of REPORT_FORMATS) expect(formatReport(reportOf(results), format).length).toBeLessThan(20_000);
  });

  test('and the right score', () => {
    const results = studentResults(check(lines(right).repeat(2100) + lines(wrong)), []);
    expect(markOf({ name: '', results })).toEqual({ verdict: 'fail', score: 2100, maxScore: 2101 });
  });
});
