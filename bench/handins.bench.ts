import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { findJdk, type Jdk } from '../src/grader/java/jvm/jdk';
import type { Protection } from '../src/grader/settings';
import { itemAt, range } from '../src/rules/lists';
import { packageFile } from '../src/support/packageFiles';
import { writeHandIn, type Edit, type HandInSpec } from '../tests/fixtures/handins/handin';
import { folderOnDisk } from '../tests/rig/scratch';
import { median, report } from './load/measure';

const HANDINS = Number(process.env.HANDINS ?? 200);
const JOBS = '2';
const SMALL_CLASS = 20;
const PROTECTION_ROUNDS = Math.ceil(HANDINS / 40);
const GAMES = ['DiceGame: game', 'MultiplayerDiceGame: game', 'PigGame: game'];

interface Result {
  readonly student: string;
  readonly name: string;
  readonly verdict: string;
}

/** Every hand-in has all three games. */
function sample(fails: string[] = [], ...edits: Edit[]): Omit<HandInSpec, 'name'> {
  return { from: ['../../../examples/handins/alva', 'dice-plain', 'dice-timed'], edits, fails };
}

const FAULTY = [
  sample(['Die: fair with six sides'], ['Die', 'nextInt(sides) + 1', 'nextInt(sides)']),
  sample(['Player: increaseScore'], ['Player', 'score++;', 'score =+ 1;']),
  sample(['DiceGame: game'], ['DiceGame', 'player.increaseScore()', 'player.setScore(player.getScore() + guess)']),
  sample(['MultiplayerDiceGame: getWinners'], ['MultiplayerDiceGame', 'winners.clear();', '']),
  sample(['PigGame: game'], ['PigGame', '>= 100', '>= 40']),
];
const SAMPLES = FAULTY.flatMap((faulty) => [sample(), faulty]);

function secondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function grade(folders: readonly string[], output: string, protection: Protection = 'sandbox'): void {
  const flags = ['--jobs', JOBS, '--format', 'json', '--output', output, '--protection', protection];
  const command = [packageFile('dist', 'cli', 'main.js'), 'grade', ...flags, ...folders];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (status !== 1) throw new Error(`referee grade should have found faults, but ended with ${status}: ${stderr}`);
}

/** What a teacher would write, and which judges nothing. */
function shellLoop(folders: readonly string[], classes: string, { javac, java }: Jdk): void {
  const each = `out="${classes}/$(basename "$0")"; "${javac}" -d "$out" "$0"/*.java && echo 3 6 Alva 1 2 3 | "${java}" -cp "$out" DiceGame`;
  mkdirSync(classes);
  execFileSync('xargs', ['-0', '-n', '1', '-P', JOBS, 'sh', '-c', each], { input: folders.join('\0') });
}

function isRight({ name, fails = [] }: HandInSpec, results: readonly Result[]): boolean {
  const named = (...verdicts: string[]): string[] =>
    results.filter((each) => each.student === name && verdicts.includes(each.verdict)).map((each) => each.name);
  if (fails.length > 0) return fails.every((requirement) => named('fail').includes(requirement));
  return named('fail', 'invalid').length === 0 && GAMES.every((game) => named('pass').includes(game));
}

async function main(): Promise<void> {
  const jdk = await findJdk();
  const scratch = folderOnDisk();
  const output = path.join(scratch, 'report.json');
  const specs = range(HANDINS).map((index) => ({
    ...itemAt(SAMPLES, index % SAMPLES.length),
    name: `student-${index}`,
  }));
  const folders = specs.map((spec) => writeHandIn(spec, scratch));
  const some = folders.slice(0, SMALL_CLASS);
  // Fills the cache, as any earlier class would have.
  grade(some, output);

  console.log(`${specs.length} dice hand-ins with three games each, half of them faulty, on JDK ${jdk.version}`);
  const graded = secondsFor(() => grade(folders, output));
  const { results } = JSON.parse(readFileSync(output, 'utf8')) as { results: Result[] };
  const looped = secondsFor(() => shellLoop(folders, path.join(scratch, 'classes'), jdk));
  report('referee grade, seconds', graded);
  report('A shell loop of javac and java, seconds', looped);
  report('Grading against the loop', graded / looped, { most: 0.6 });
  report('Hand-ins with a wrong verdict', specs.filter((spec) => !isRight(spec, results)).length, { most: 0 });

  const secondsWith = (protection: Protection): number => secondsFor(() => grade(some, output, protection));
  const rounds = range(PROTECTION_ROUNDS).map(() => ({
    sandbox: secondsWith('sandbox'),
    none: secondsWith('none'),
    guard: secondsWith('guard'),
  }));
  const costOf = (protection: Protection): number => median(rounds.map((round) => round[protection] / round.none));
  report(`With the sandbox against no protection, on ${some.length} hand-ins`, costOf('sandbox'), { most: 1.15 });
  report(`With the guard against no protection, on ${some.length} hand-ins`, costOf('guard'), { most: 1.05 });
}

void main();
