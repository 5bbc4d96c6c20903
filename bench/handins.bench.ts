import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { findJdk, type Jdk } from '../src/grader/java/jvm/jdk';
import type { Protection } from '../src/grader/settings';
import { itemAt, range } from '../src/rules/lists';
import { packageFile } from '../src/support/packageFiles';
import { folderOnDisk } from '../tests/rig/scratch';
import { SAMPLES, writeSample, type Sample } from './load/handInClass';
import { median, report } from './load/measure';

const HANDINS = Number(process.env.HANDINS ?? 200);
const JOBS = '2';
const ROUNDS = Math.min(5, Math.ceil(HANDINS / 20));
const GAMES = ['DiceGame: game', 'MultiplayerDiceGame: game', 'PigGame: game'];
const USUAL_RUN = { main: 'DiceGame', typed: '3\n6\nAlva\n1\n2\n3\n' };

interface Result {
  readonly student: string;
  readonly name: string;
  readonly verdict: string;
}

interface HandIn extends Sample {
  readonly folder: string;
}

const scratch = folderOnDisk();
const output = path.join(scratch, 'report.json');

function secondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Returns the seconds that it took. */
function grade(handIns: readonly HandIn[], protection: Protection = 'sandbox'): number {
  const flags = ['--jobs', JOBS, '--format', 'json', '--output', output, '--protection', protection];
  const command = [packageFile('dist', 'cli', 'main.js'), 'grade', ...flags, ...handIns.map(({ folder }) => folder)];
  rmSync(output, { force: true });
  return secondsFor(() => {
    const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    if (!existsSync(output)) throw new Error(`referee grade ended with ${status}: ${stderr}`);
  });
}

/** What a teacher would write, and which judges nothing. Returns the seconds that it took. */
function shellLoop(handIns: readonly HandIn[], { javac, java }: Jdk): number {
  const compile = `find "$0" -name '*.java' -exec "${javac}" -encoding UTF-8 -d "$1" {} +`;
  const each = `${compile} && printf %s "$3" | "${java}" -cp "$1" "$2"; true`;
  const input = handIns
    .flatMap(({ folder, run = USUAL_RUN }) => [
      folder,
      mkdtempSync(path.join(scratch, 'classes-')),
      run.main,
      run.typed,
    ])
    .join('\0');
  return secondsFor(() =>
    execFileSync('xargs', ['-0', '-n', '4', '-P', JOBS, 'sh', '-c', each], { input, stdio: 'pipe' }),
  );
}

function isRight({ folder, games, fails = [] }: HandIn, results: readonly Result[]): boolean {
  const verdictOn = (requirement: string): string | undefined =>
    results.find(({ student, name }) => student === path.basename(folder) && name === requirement)?.verdict;
  return GAMES.map(verdictOn).join(' ') === games && fails.every((requirement) => verdictOn(requirement) === 'fail');
}

async function main(): Promise<void> {
  const jdk = await findJdk();
  const handIns = range(HANDINS).map((index): HandIn => {
    const sample = itemAt(SAMPLES, index % SAMPLES.length);
    return { ...sample, folder: writeSample(sample, `student-${index}`, scratch) };
  });
  const some = handIns.slice(0, SAMPLES.length);
  // Fills the cache, as any earlier class would have.
  grade(some);

  console.log(`${handIns.length} dice hand-ins of ${some.length} kinds, on JDK ${jdk.version}`);
  const graded = grade(handIns);
  const { results } = JSON.parse(readFileSync(output, 'utf8')) as { results: Result[] };
  const looped = shellLoop(handIns, jdk);
  report('referee grade, seconds', graded);
  report('A shell loop of javac and java, seconds', looped);
  report('Grading against the loop', graded / looped, { most: 0.5 });
  report('Hand-ins with a wrong verdict', handIns.filter((each) => !isRight(each, results)).length, { most: 0 });

  const alone = some.map((each) => grade([each]));
  const costliest = itemAt(some, alone.indexOf(Math.max(...alone)));
  const ratios = range(ROUNDS).map(() => grade([costliest]) / shellLoop([costliest], jdk));
  report(`The costliest hand-in (${costliest.name}) alone, against javac and java`, median(ratios), { most: 4 });

  const rounds = range(ROUNDS).map(() => ({
    sandbox: grade(some, 'sandbox'),
    none: grade(some, 'none'),
    guard: grade(some, 'guard'),
  }));
  const costOf = (protection: Protection): number => median(rounds.map((round) => round[protection] / round.none));
  report(`With the sandbox against no protection, on ${some.length} hand-ins`, costOf('sandbox'), { most: 1.15 });
  report(`With the guard against no protection, on ${some.length} hand-ins`, costOf('guard'), { most: 1.05 });
}

void main();
