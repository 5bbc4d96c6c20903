import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { itemAt, range } from '../src/rules/lists';
import { packageFile } from '../src/support/packageFiles';
import { CORRECT_DICE, WRONG_DICE } from '../tests/fixtures/handins/dice';
import { writeHandIn } from '../tests/fixtures/handins/handin';
import { folderOnDisk } from '../tests/rig/scratch';
import { zipOf, type Files } from '../tests/rig/zips';
import { report } from './load/measure';
import { watchMemory } from './load/treeMemory';

const STUDENTS = Number(process.env.STUDENTS ?? 200);
const SAMPLES = [...CORRECT_DICE, ...WRONG_DICE].filter(({ save }) => !save);
const scratch = folderOnDisk();

interface Run {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Each student's files differ by a comment, so that no verdict serves two. */
function writeStudent(index: number): string {
  const folder = writeHandIn({ ...itemAt(SAMPLES, index % SAMPLES.length), name: `student${index}` }, scratch);
  for (const file of sourcesIn(folder)) appendFileSync(path.join(folder, file), `\n// ${index}\n`);
  return folder;
}

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.java(\.txt)?$/.test(file));
}

async function grade(args: readonly string[]): Promise<Run> {
  const started = performance.now();
  // The command draws its progress bar on the terminal that it inherits.
  const child = spawn(process.execPath, [packageFile('dist', 'cli', 'main.js'), 'grade', '--jobs', '2', ...args], {
    cwd: scratch,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const peak = watchMemory(child.pid);
  await once(child, 'exit');
  return { seconds: (performance.now() - started) / 1000, megabytes: peak() };
}

function rowsOf(file: string): Record<string, string>[] {
  return parse(readFileSync(path.join(scratch, file)), { columns: true, bom: true });
}

/** From a Canvas download of the students' zips to the output folder. */
async function mark(folders: readonly string[], out: string): Promise<Run> {
  const download: Files = {};
  for (const [id, folder] of folders.entries()) {
    const sources = sourcesIn(folder).map((file) => [file, readFileSync(path.join(folder, file))] as const);
    download[`student${id}_${id}_${id}_lab.zip`] = await zipOf(Object.fromEntries(sources));
  }
  writeFileSync(path.join(scratch, 'download.zip'), await zipOf(download));
  const rows = folders.map((_, id) => `student${id},${id},A,\n`);
  writeFileSync(path.join(scratch, 'sheet.csv'), `Student,ID,Section,Lab (1)\nPoints Possible,,,10\n${rows.join('')}`);

  const run = await grade(['download.zip', '--gradebook', 'sheet.csv', '--out', out]);
  const filled = rowsOf(`${out}/gradebook.csv`).filter((row) => row.ID && row['Lab (1)']);
  const open = rowsOf(`${out}/marks.csv`).filter((row) => row.mark === '' && row.needsLook);
  if (filled.length + open.length !== folders.length)
    throw new Error(`${out}: students are neither marked nor listed.`);
  return run;
}

async function main(): Promise<void> {
  const everyone = range(10 * STUDENTS).map(writeStudent);
  const folders = everyone.slice(0, STUDENTS);
  // The first run on a machine compiles the harness.
  await grade(folders.slice(0, 1));

  const alone = await grade([...folders, '--format', 'csv', '--output', 'alone.csv']);
  const first = await mark(folders, 'class');
  const verdictsIn = (file: string): string =>
    rowsOf(file)
      .map((row) => `${row.verdict} ${row.score}`)
      .join();
  if (verdictsIn('alone.csv') !== verdictsIn('class/marks.csv')) throw new Error('The download got other verdicts.');
  report(`Seconds for ${STUDENTS} folders, verdicts only`, alone.seconds);
  report('Seconds from their download to the output folder', first.seconds);
  report('Times the grading alone', first.seconds / alone.seconds, { most: 1.15 });

  const second = await mark(everyone.slice(0, STUDENTS + 1), 'class');
  report('Seconds for a second run with one more hand-in', second.seconds);
  report('Its share of the first', second.seconds / first.seconds, { most: 0.1 });

  const large = await mark(everyone, 'largeClass');
  report(`Seconds for ${everyone.length}`, large.seconds);
  report(`Times the time of ${STUDENTS}`, large.seconds / first.seconds, { most: 10 });
  report('Peak MB, with the Java processes', large.megabytes, { most: 1000 });
}

void main();
