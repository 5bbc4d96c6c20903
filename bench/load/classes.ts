// Classes of the tests' dice hand-ins, and the command that marks them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { itemAt } from '../../src/rules/lists';
import { packageFile } from '../../src/support/packageFiles';
import { CORRECT_DICE, WRONG_DICE } from '../../tests/fixtures/handins/dice';
import { writeHandIn } from '../../tests/fixtures/handins/handin';
import { folderOnDisk } from '../../tests/rig/scratch';
import { zipOf, type Files } from '../../tests/rig/zips';
import { watchMemory } from './treeMemory';

export const STUDENTS = Number(process.env.STUDENTS ?? 200);
const SAMPLES = [...CORRECT_DICE, ...WRONG_DICE].filter(({ save }) => !save);
export const scratch = folderOnDisk();

interface Run {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Each student's files differ by a comment, so that no verdict serves two. */
export function writeStudent(index: number): string {
  const folder = writeHandIn({ ...itemAt(SAMPLES, index % SAMPLES.length), name: `student${index}` }, scratch);
  for (const file of sourcesIn(folder)) appendFileSync(path.join(folder, file), `\n// ${index}\n`);
  return folder;
}

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.java(\.txt)?$/.test(file));
}

export async function grade(args: readonly string[]): Promise<Run> {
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

export function rowsOf(file: string): Record<string, string>[] {
  return parse(readFileSync(path.join(scratch, file)), { columns: true, bom: true });
}

/** Writes download.zip, a Canvas download of the students' zips, and sheet.csv. */
export async function writeDownload(folders: readonly string[]): Promise<void> {
  const download: Files = {};
  for (const [id, folder] of folders.entries()) {
    const sources = sourcesIn(folder).map((file) => [file, readFileSync(path.join(folder, file))] as const);
    download[`student${id}_${id}_${id}_lab.zip`] = await zipOf(Object.fromEntries(sources));
  }
  writeFileSync(path.join(scratch, 'download.zip'), await zipOf(download));
  const rows = folders.map((_, id) => `student${id},${id},A,\n`);
  writeFileSync(path.join(scratch, 'sheet.csv'), `Student,ID,Section,Lab (1)\nPoints Possible,,,10\n${rows.join('')}`);
}

/** From the download to the output folder. */
export async function mark(folders: readonly string[], out: string): Promise<Run> {
  await writeDownload(folders);
  const run = await grade(['download.zip', '--gradebook', 'sheet.csv', '--out', out]);
  const filled = rowsOf(`${out}/gradebook.csv`).filter((row) => row.ID && row['Lab (1)']);
  const open = rowsOf(`${out}/marks.csv`).filter((row) => row.mark === '' && row.needsLook);
  if (filled.length + open.length !== folders.length)
    throw new Error(`${out}: students are neither marked nor listed.`);
  return run;
}
