import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { referee, scratchFolder } from '../support/command';

const step = '{"action":"roll","rolls":[1],"state":{"pot":0}}';
const traceOf = (steps: number) =>
  `{"game":"pig","setup":{"players":[{"name":"Åsa"},{"name":"Łukasz"}]},"steps":[${Array(steps).fill(step)}]}`;

test('under a small heap, a trace that does not fit is named with the cure, and the others are checked', () => {
  const cwd = scratchFolder();
  const files = {
    'long.json': traceOf(900_000),
    'dense.json': `[${'{},'.repeat(2e6)}{}]`,
    'lines.jsonl': Array(4).fill(traceOf(50_000)).join('\n'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' };
  const { status, stdout } = referee(['check', '--format', 'json', ...Object.keys(files)], { cwd, env });
  const tooLarge = { verdict: 'invalid', message: expect.stringMatching(/too large for the memory.*NODE_OPTIONS/) };
  expect(status).toBe(2);
  expect(JSON.parse(stdout).results).toMatchObject([tooLarge, tooLarge, ...Array(4).fill({ verdict: 'pass' })]);
});
