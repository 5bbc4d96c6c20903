import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { itemAt, range } from '../src/rules/lists';
import { packageFile } from '../src/support/packageFiles';
import { CORRECT_DICE, WRONG_DICE } from '../tests/fixtures/handins/dice';
import { writeHandIn, type HandInSpec } from '../tests/fixtures/handins/handin';
import { CORRECT_TURTLES, WRONG_TURTLES } from '../tests/fixtures/handins/turtles';

const HANDINS = 200;
const JOBS = 2;
const TARGET_SECONDS = 300;
const SAMPLES = [...CORRECT_DICE, ...CORRECT_TURTLES, ...WRONG_DICE, ...WRONG_TURTLES];

function expectedVerdict({ fails, cannotRun }: HandInSpec): string {
  if (fails) return 'fail';
  return cannotRun ? 'invalid' : 'pass';
}

const scratch = mkdtempSync(path.join(os.tmpdir(), 'referee-bench-'));
try {
  const specs = range(HANDINS).map((index) => ({
    ...itemAt(SAMPLES, index % SAMPLES.length),
    name: `student-${index}`,
  }));
  const folders = specs.map((spec) => writeHandIn(spec, scratch));
  const output = path.join(scratch, 'report.json');
  const command = ['grade', '--jobs', String(JOBS), '--format', 'json', '--output', output, ...folders];

  const started = performance.now();
  // The command draws its progress bar on the terminal that it inherits.
  spawnSync(process.execPath, [packageFile('dist', 'cli', 'main.js'), ...command], { stdio: 'inherit' });
  const seconds = (performance.now() - started) / 1000;

  const { students } = JSON.parse(readFileSync(output, 'utf8')) as { students: { verdict: string }[] };
  const right = specs.filter((spec, index) => students[index]?.verdict === expectedVerdict(spec)).length;
  const count = (verdict: string): number => specs.filter((spec) => expectedVerdict(spec) === verdict).length;
  console.log(
    `${HANDINS} hand-ins of both labs: ${count('pass')} correct, ${count('fail')} wrong, ${count('invalid')} that cannot run`,
  );
  console.log(`Graded ${JOBS} at a time in ${seconds.toFixed(0)} s (target: under ${TARGET_SECONDS} s)`);
  console.log(`Right verdicts: ${right} of ${HANDINS}`);
  if (right < HANDINS || seconds >= TARGET_SECONDS) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
