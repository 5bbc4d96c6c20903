import type { MarkedClass } from '../src/marking/markedClass';
import { feedbackPage } from '../src/review/feedbackPage';
import { reportPage } from '../src/review/reportPage';
import { range } from '../src/rules/lists';
import { classOf, inventedSource, solution, student } from '../tests/review/sampleClass';

const SMALL = 200;
const LARGE = 2000;
const TARGET_SECONDS = 2;
const TARGET_MB = 1000;
const SHARED = solution('dice-plain');

/** Each student has code that all share, about 7 kB of their own, and a fault to show in it. */
function sampleClass(size: number): MarkedClass {
  const faults = { 'DiceGame: game': { file: 'Game.java', line: 1 } };
  return classOf(
    range(size).map((seed) => student(`${seed}`, faults, { sources: [...SHARED, inventedSource(seed, 200)] })),
  );
}

function cpuSeconds(size: number): number {
  const marked = sampleClass(size);
  const before = process.cpuUsage();
  const megabytes = reportPage(marked).length / 1e6;
  for (const one of marked.students) feedbackPage(one, marked);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  console.log(`${size} students: ${seconds.toFixed(2)} s of CPU, a report of ${megabytes.toFixed(1)} MB`);
  return seconds;
}

console.log('The report, its similar hand-ins and every feedback page');
const small = cpuSeconds(SMALL);
const ratio = cpuSeconds(LARGE) / small;
const peak = process.resourceUsage().maxRSS / 1024;
console.log(`Target for ${SMALL}: under ${TARGET_SECONDS} s`);
console.log(`${LARGE} cost ${ratio.toFixed(1)} times as much (target: at most ${LARGE / SMALL})`);
console.log(`Peak memory: ${peak.toFixed(0)} MB (target: under ${TARGET_MB})`);
if (small >= TARGET_SECONDS || ratio > LARGE / SMALL || peak >= TARGET_MB) process.exitCode = 1;
