import { execFileSync } from 'node:child_process';
import { packageFile } from '../../src/support/packageFiles';
import { encodeTable, plainEvaluation, type Holds } from '../strategy/plainPig';
import { referee } from '../support/command';

const exampleHolds: Holds = (mine, theirs, pot) => pot >= (theirs > mine + 20 ? 26 : 20);

test.each([
  ['java', 'PigStrategy.java'],
  [process.platform === 'win32' ? 'python' : 'python3', 'pig_strategy.py'],
])('%s %s prints a file that plays its strategy', (program, source) => {
  const input = execFileSync(program, [packageFile('examples', 'pig', source)], { encoding: 'utf8' });
  expect(JSON.parse(input)).toEqual({ table: encodeTable(exampleHolds) });

  const { stdout } = referee(['pig', 'evaluate', '-', '--opponent', 'holdAt20', '--format', 'json'], { input });
  const expected = plainEvaluation(exampleHolds, (_mine, _theirs, pot) => pot >= 20);
  expect(JSON.parse(stdout).whenFirst).toBeCloseTo(expected.whenFirst, 11);
});
