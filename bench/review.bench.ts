import type { MarkedClass } from '../src/course/markedClass';
import { feedbackPage } from '../src/output/html/feedbackPage';
import { reportPage } from '../src/output/html/reportPage';
import { range } from '../src/rules/lists';
import { classOf, inventedSource, solution, student } from '../tests/output/sampleClass';
import { report } from './load/measure';

const SMALL = 200;
const LARGE = 2000;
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
report(`Seconds of CPU for ${SMALL}`, small, { most: 2 });
// Linear work gives 10, give or take the noise, and comparing every pair would give up to 100.
report(`${LARGE} students against ${SMALL}`, ratio, { most: 15 });
report('Peak memory, MB', process.resourceUsage().maxRSS / 1024, { most: 1000 });
