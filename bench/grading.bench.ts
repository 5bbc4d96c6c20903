import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { actionOf } from '../src/traces/replay/judge';
import { TraceChance } from '../src/traces/replay/traceChance';
import { listScenarios, SCENARIO_SETS } from '../src/traces/scenarios/scenarios';
import type { Scenario, Trace, TraceStep } from '../src/contract/trace';
import { writeTraceSetup, writeTraceStep } from '../src/traces/traceWriter';
import { JUDGES } from '../src/traces/games/judges';
import { grouped } from '../src/support/words';
import { GameChance } from '../src/rules/chance/gameChance';
import { JavaRandom } from '../src/rules/chance/javaRandom';
import { itemAt, range } from '../src/rules/lists';
import { RULEBOOKS, type GameKind } from '../src/rules/registry';
import { isRefusal, type Setup } from '../src/rules/rulebook';
import { currentPlayer, type TurtlesState } from '../src/rules/turtles/state';
import { packageFile } from '../src/support/packageFiles';
import { median, report } from './load/measure';

const STEPS_A_SECOND = 200_000;
const STUDENTS = 200;
const CLASS_SECONDS = 5;
const SHORT = 10_000;
const LONG = 100_000;
const REFEREE = packageFile('dist', 'cli', 'main.js');

if (!existsSync(REFEREE)) throw new Error('Run "npm run build" first.');
// The built checker is what users run; tsx wraps every function and import in code of its own.
const { checkTraces } = createRequire(REFEREE)('../traces/checkTraces') as typeof import('../src/traces/checkTraces');

const names = (count: number): string[] => range(count).map((id) => `Player ${id}`);

/** None of these ends within `LONG` steps. */
const GAMES: [GameKind, Setup & Record<string, unknown>][] = [
  ['die', { names: [], sides: 6 }],
  ['diceGame', { names: names(1), rounds: LONG, sides: 6 }],
  ['multiplayerDiceGame', { names: names(4), rounds: LONG, dice: 2, sides: 6 }],
  ['pig', { names: names(2), goal: 10 * LONG }],
  ['turtles', { names: names(5), fieldCount: 8, pointTo: 'lastMover' }],
];

/** A random game with every claim at every step, parsed from JSON as a request's would be. */
function randomTrace(game: GameKind, setup: Setup, length: number): Trace {
  const rules = RULEBOOKS[game];
  const random = JavaRandom.fromSeed(1);
  const chance = new GameChance({}, random);
  const pick = <T>(items: readonly T[]): T => itemAt(items, random.nextInt(items.length));
  let before = rules.start(setup, chance).state;
  const trace: Trace = { game, setup: writeTraceSetup(game, setup, before), steps: [] };
  while (trace.steps.length < length) {
    const type = pick(rules.legalActions(before));
    const card = type === 'makeMove' ? pick(currentPlayer(before as TurtlesState).cards) : undefined;
    const action = { type, card, guess: type === 'guess' ? 3 : undefined };
    const outcome = rules.apply(before, action, chance);
    if (isRefusal(outcome)) throw new Error(outcome.detail);
    trace.steps.push(writeTraceStep(game, { action, facts: outcome.facts, before, after: outcome.state }));
    before = outcome.state;
  }
  return JSON.parse(JSON.stringify(trace)) as Trace;
}

function scenarioTrace({ game, name, setup, steps }: Scenario): Trace {
  const judge = JUDGES[game];
  let after = judge.rules.start(judge.readSetup(setup), new TraceChance(setup)).state;
  const played = steps.map((step): TraceStep => {
    const before = after;
    const action = actionOf(JUDGES[game], step);
    const outcome = judge.rules.apply(before, action, new TraceChance(step));
    after = isRefusal(outcome) ? before : outcome.state;
    const facts = isRefusal(outcome) ? [] : outcome.facts;
    return { ...step, state: writeTraceStep(game, { action, facts, before, after }).state };
  });
  return { game, scenario: name, setup, steps: played };
}

function medianSeconds(runs: number, work: () => void): number {
  const times = range(runs).map(() => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

function measureSteps(game: GameKind, setup: Setup): void {
  const long = randomTrace(game, setup, LONG);
  const short = { ...long, steps: long.steps.slice(0, SHORT) };
  const [longSeconds = 0, shortSeconds = 0] = [[long], Array<Trace>(LONG / SHORT).fill(short)].map((traces) =>
    medianSeconds(5, () => {
      if (!checkTraces(traces, { strict: true }).passed) throw new Error(`The ${game} trace did not pass.`);
    }),
  );
  const rate = Math.round(LONG / longSeconds);
  const growth = longSeconds / shortSeconds;
  report(`${game}, steps a second`, rate, { least: STEPS_A_SECOND });
  report(`  a step's time, ${grouped(LONG)} against ${grouped(SHORT)} steps`, growth, { most: 2 });
}

function measureCommand(label: string, args: string[], expectedStatus: number): void {
  const seconds = medianSeconds(3, () => {
    const { status } = spawnSync(process.execPath, [REFEREE, 'check', ...args], { stdio: 'ignore' });
    if (status !== expectedStatus) throw new Error(`referee check exited with ${status}, not ${expectedStatus}.`);
  });
  report(`${label}, s`, seconds, { most: CLASS_SECONDS });
}

function measureFiles(folder: string): void {
  const traces = listScenarios().map(scenarioTrace);
  // Every fourth student stops one step short, since a failure costs more to report than a pass.
  const cutShort = traces.map((trace) => ({ ...trace, steps: trace.steps.slice(0, -1) }));
  for (const id of range(STUDENTS)) {
    const student = path.join(folder, 'class', `student-${id}`);
    mkdirSync(student, { recursive: true });
    writeFileSync(path.join(student, 'traces.json'), JSON.stringify(id % 4 === 0 ? cutShort : traces));
  }
  const args = [path.join(folder, 'class'), '--require', SCENARIO_SETS.join(), '--format', 'csv'];
  measureCommand(`${STUDENTS} students, ${traces.length} scenarios each`, args, 1);

  const step = '{"action":"roll","rolls":[2],"state":{"pot":2}},\n';
  const runaway = path.join(folder, 'runaway.json');
  writeFileSync(runaway, `{"game":"pig","setup":{"players":[{},{}]},"steps":[\n${step.repeat(20e6 / step.length)}`);
  measureCommand('a 20 MB file that is cut off', [runaway], 2);
}

for (const [game, setup] of GAMES) measureSteps(game, setup);
const scratch = mkdtempSync(path.join(os.tmpdir(), 'referee-bench-'));
try {
  measureFiles(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
