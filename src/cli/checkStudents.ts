import { readdirSync, statSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { isClutter } from '../support/clutter';
import type { StudentLayout } from '../support/studentLayout';
import { studentNames } from '../support/studentNames';
import { UserError } from '../support/userError';
import { isEarlierReport } from './outputFile';

export const STANDARD_INPUT = '-';

export interface StudentTraces {
  readonly name: string;
  readonly files: readonly string[];
}

/** Notepad adds ".txt" to whatever name it is given. */
const TRACE_FILE = /\.(json|jsonl|ndjson)(\.txt)?$/i;
const PACKAGE_FILE = /^package(-lock)?\.json$/;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Groups the trace files under `paths` by student. An earlier run's report at `output` is left out. */
export function findStudents(paths: readonly string[], layout: StudentLayout, output?: string): StudentTraces[] {
  const tracesIn = (folder: string): string[] => traceFiles(folder).filter((file) => !isEarlierReport(file, output));

  // Keyed by the absolute path of what stands for the student, then by that of each file.
  const owners = new Map<string, Map<string, string>>();
  const add = (owner: string, files: readonly string[]): void => {
    const key = owner === STANDARD_INPUT ? owner : path.resolve(owner);
    const known = owners.get(key) ?? new Map<string, string>();
    for (const file of files) known.set(path.resolve(file), file);
    owners.set(key, known);
  };

  const addFolder = (given: string): void => {
    const files = tracesIn(given);
    if (layout === 'files') for (const file of files) add(file, [file]);
    else if (layout === 'subfolders' || (layout === 'auto' && paths.length === 1 && isClass(given, files))) {
      for (const folder of subfolders(given)) add(folder, tracesIn(folder));
      const loose = files.filter((file) => isDirectlyIn(given, file));
      if (loose.length > 0) add(given, loose);
    } else add(given, files);
  };

  for (const given of paths) {
    if (given === STANDARD_INPUT) add(given, [given]);
    else if (isFolder(given)) addFolder(given);
    else if (!isEarlierReport(given, output)) add(layout === 'files' ? given : path.dirname(given), [given]);
  }
  if (owners.size === 0) throw new UserError(`There are no ${layout} to check in ${paths.join(', ')}.`);

  const names = studentNames([...owners.keys()].map((owner) => (owner === STANDARD_INPUT ? 'standard input' : owner)));
  return [...owners.values()].map((files, index) => ({ name: names[index] ?? '', files: [...files.values()] }));
}

/** Standard input may be a file too. */
export function filesOf(students: readonly StudentTraces[]): string[] {
  return students.flatMap(({ files }) => files.map((file) => (file === STANDARD_INPUT ? '/dev/stdin' : file)));
}

function isFolder(given: string): boolean {
  try {
    return statSync(given).isDirectory();
  } catch {
    throw new UserError(`There is no file or folder ${given}.`);
  }
}

/** A student's folder may have subfolders too, but its traces are seldom both beside them and in several of them. */
function isClass(folder: string, files: readonly string[]): boolean {
  const nested = files.filter((file) => !isDirectlyIn(folder, file));
  const holders = new Set(nested.map((file) => path.relative(folder, file).split(path.sep)[0]));
  return holders.size > 1 || (nested.length === files.length && subfolders(folder).length > 0);
}

function isDirectlyIn(folder: string, file: string): boolean {
  return path.relative(folder, path.dirname(file)) === '';
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !isClutter(entry.name) && !PACKAGE_FILE.test(entry.name))
    .sort((a, b) => byName(a.name, b.name));
}

function subfolders(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => (entry.isDirectory() ? [path.join(folder, entry.name)] : []));
}

/** Links are not followed: one could lead to another student's work, or in a circle. */
function traceFiles(folder: string): string[] {
  let entries: Dirent[];
  try {
    entries = entriesOf(folder);
  } catch {
    // Reading it as a file fails in the same way, and reports the cause under this student alone.
    return [folder];
  }
  return entries.flatMap((entry) => {
    const full = path.join(folder, entry.name);
    if (entry.isDirectory()) return traceFiles(full);
    return entry.isFile() && TRACE_FILE.test(entry.name) ? [full] : [];
  });
}
