import { curlCommand, printAnswer, shellQuote } from '../../src/web/api/curl';

test.each([
  ['http://10.0.0.7:3000/v1/pig-games', 'http://10.0.0.7:3000/v1/pig-games'],
  ['http://[::1]:3000/', `'http://[::1]:3000/'`],
  ['', `''`],
  ['$(date) `date` "Åsa" \\ !', `'$(date) \`date\` "Åsa" \\ !'`],
  [`O'Neil's`, `'O'\\''Neil'\\''s'`],
])('%j goes to the shell as %s', (text, quoted) => {
  expect(shellQuote(text)).toBe(quoted);
});

test('a command has all of the request but the token, below the path of the page', () => {
  const request = { method: 'POST', path: 'v1/pig-games/g/roll', token: 'secret', key: 'k1', body: { a: 3 } } as const;
  expect(curlCommand(request, 'http://lab.test/referee/#seat=0&token=secret').split('\n')).toEqual([
    'curl -X POST http://lab.test/referee/v1/pig-games/g/roll \\',
    '  -H "Authorization: Bearer $TOKEN" \\',
    `  -H 'Idempotency-Key: k1' \\`,
    `  -H 'Content-Type: application/json' \\`,
    `  -d '{"a":3}'`,
  ]);
});

test('an answer is printed without its secret fields', () => {
  const answer = { tokens: { host: 'secret' }, player: { id: 0, cards: ['secret'] } };
  expect(JSON.parse(printAnswer(answer, ['tokens', 'cards']))).toEqual({
    tokens: '(hidden)',
    player: { id: 0, cards: '(hidden)' },
  });
});
