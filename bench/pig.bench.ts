// Measures the built workers: run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { range } from '../src/rules/lists';
import { POINT_RULES } from '../src/rules/turtles/state';
import { refuseBadEntries } from '../src/services/pigStrategyShapes';
import { PigWorkers } from '../src/services/pigWorkers/pigWorkers';
import { optimalHolds, type PigSolution } from '../src/strategy/pig/solver';
import { botRace, smartShare, TABLES_OF_BOTS } from '../tests/strategy/botGames';
import { encodeTable, noise, type Holds } from '../tests/strategy/plainPig';

const ENTRIES = 200;

/** What a class might hand in: formulas, near-optimal tables, and learned ones that are ragged or partly untrained. */
function classEntry(entry: number, solution: PigSolution): Holds {
  const variant = Math.floor(entry / 5);
  const pace = (mine: number, theirs: number): number => 16 + (variant % 10) + (theirs - mine) / (5 + variant / 10);
  const ragged: Holds = (mine, theirs, pot) => pot >= pace(mine, theirs) + 24 * (noise(entry, mine, theirs, pot) - 0.5);
  const kinds: Holds[] = [
    (mine, theirs, pot) => pot >= 15 + (variant % 20) && Math.max(mine, theirs) < (variant < 20 ? 100 : 78),
    (mine, theirs, pot) => pot >= pace(mine, theirs) && Math.max(mine, theirs) < 71,
    (mine, theirs, pot) => optimalHolds(solution, mine, theirs, pot) !== noise(entry, mine, theirs, pot) < 0.02,
    ragged,
    (mine, theirs, pot) =>
      noise(entry, mine, theirs, 0) < 0.3 ? noise(entry, mine, theirs, pot) < 0.5 : ragged(mine, theirs, pot),
  ];
  return kinds[entry % kinds.length] as Holds;
}

function coinFlipEntry(entry: number): Holds {
  return (mine, theirs, pot) => noise(entry, mine, theirs, pot) < 0.5;
}

function report(what: string, figure: string, target = '', met = true): void {
  console.log(`${what.padEnd(58)}${figure.padStart(12)}   ${target}${met ? '' : '  MISSED'}`.trimEnd());
  if (!met) process.exitCode = 1;
}

function reportUnder(what: string, value: number, unit: string, limit: number): void {
  report(what, `${value.toFixed(unit === 's' ? 2 : 0)} ${unit}`, `target: under ${limit} ${unit}`, value < limit);
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function solve(): Promise<void> {
  const workers = new PigWorkers();
  reportUnder('Solve, with the start of its thread', await seconds(() => workers.solution()), 's', 2);
  const evaluations = await seconds(() => Promise.all(range(50).map((holdAt) => workers.evaluate({ holdAt }))));
  report('One evaluation, with its mistakes', `${((evaluations * 1000) / 50).toFixed(0)} ms`);
}

async function tournament(title: string, entryOf: (entry: number, solution: PigSolution) => Holds): Promise<void> {
  const workers = new PigWorkers();
  const solution = await workers.solution();
  const entries = range(ENTRIES).map((entry) => ({ table: encodeTable(entryOf(entry, solution)) }));
  if (new Set(entries.map(({ table }) => table)).size < ENTRIES) throw new Error('Some entries are the same.');

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const before = process.cpuUsage();
  const elapsed = await seconds(() => {
    refuseBadEntries({ entries });
    return workers.tournament(entries);
  });
  const { user, system } = process.cpuUsage(before);
  reportUnder(`Tournament of ${ENTRIES} distinct tables, ${title}`, elapsed, 's', 10);
  report('  processor time', `${((user + system) / 1e6).toFixed(2)} s`);
  reportUnder('  peak memory of the process', (process.resourceUsage().maxRSS * 1024) / 1e6, 'MB', 500);
  reportUnder('  longest pause of the calling thread', delay.max / 1e6, 'ms', 100);
}

function bots(): void {
  for (const pointTo of POINT_RULES) {
    const share = smartShare(pointTo, 8);
    const figure = `${(100 * share).toFixed(1)} %`;
    report(`smart against random, 2,000 races, ${pointTo}`, figure, 'target: at least 75 %', share >= 0.75);
  }
  for (const hasSmart of [true, false]) {
    let [seed, longest, slowest] = [0, 0, 0];
    for (const table of TABLES_OF_BOTS.filter((each) => each.includes('smart') === hasSmart)) {
      for (const pointTo of POINT_RULES) {
        for (const race of range(17 * 30)) {
          const start = performance.now();
          longest = Math.max(longest, botRace(table, 4 + (race % 17), pointTo, seed++).moves);
          slowest = Math.max(slowest, performance.now() - start);
        }
      }
    }
    report(`Longest of ${seed} races ${hasSmart ? 'with a smart bot' : 'of random bots alone'}`, `${longest} moves`);
    report('  slowest', `${slowest.toFixed(0)} ms`);
  }
}

const PARTS: Record<string, () => void | Promise<void>> = {
  solve,
  class: () => tournament('a mixed class', classEntry),
  coinFlips: () => tournament('every bit a coin flip', coinFlipEntry),
  bots,
};

const chosen = PARTS[process.argv[2] ?? ''];
if (chosen) void chosen();
else {
  // A process for each part, so that each starts cold and has its own peak of memory.
  for (const part of Object.keys(PARTS)) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, __filename, part], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
