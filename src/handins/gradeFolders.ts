import { setMaxListeners } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Report, StudentReport } from '../reports/report';
import { range } from '../rules/lists';
import { messageOf, UserError } from '../support/userError';
import { isChosenBy } from './candidates';
import { gradeHandIn, LAB_PARTS, labOf, type Workbench } from './gradeHandIn';
import { Compiler } from './jvm/compiler';
import { buildHarness, findJdk } from './jvm/jdk';
import { requirementsOf, type Judgement } from './lab';
import { LABS, type GradeSettings, type LabName } from './settings';
import type { JavaType } from './sources/outline';
import { readHandIn, type HandIn } from './sources/readHandIn';

export interface GradeControl {
  readonly onProgress: (done: number) => void;
  /** For the teacher, not for the report. */
  readonly onWarning: (warning: string) => void;
  /** Stops the Java processes and removes the temporary files. */
  readonly signal: AbortSignal;
}

interface Entry {
  readonly name: string;
  readonly handIn: HandIn;
  readonly lab?: LabName;
}

/** Grades one hand-in a folder. The folders are only read. */
export async function gradeFolders(
  folders: readonly string[],
  settings: GradeSettings,
  { onProgress, onWarning, signal }: GradeControl,
): Promise<Report> {
  const entries = readEntries(folders, settings);
  const [first] = entries;
  if (first && entries.length === 1 && mayBeAClass(first.handIn)) {
    const pattern = `${path.join(folders[0] ?? '', '*')}/`;
    onWarning(
      `${first.name} was graded as one student, but several of its subfolders hold a solution. For a class, run: referee grade ${pattern}`,
    );
  }
  const jdk = await findJdk();
  const workspace = mkdtempSync(path.join(os.tmpdir(), 'referee-grade-'));
  const harness = path.join(workspace, 'harness');
  const compiler = new Compiler(jdk.java, harness);
  const students: StudentReport[] = [];
  const waiting = entries.entries();
  let done = 0;
  setMaxListeners(0, signal);

  const work = async (): Promise<void> => {
    for (const [index, entry] of waiting) {
      if (signal.aborted) return;
      const folder = path.join(workspace, String(index));
      const bench = { java: jdk.java, harness, compiler, folder, signal, timeoutSeconds: settings.timeoutSeconds };
      students[index] = await gradeEntry(entry, settings, bench);
      onProgress(++done);
    }
  };
  try {
    await buildHarness(jdk, harness);
    await Promise.all(range(settings.jobs).map(work));
  } finally {
    compiler.stop();
    rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
  }
  if (signal.aborted) throw new UserError('Grading was interrupted.');
  return { students };
}

function readEntries(folders: readonly string[], { lab, choices }: GradeSettings): Entry[] {
  const names = studentNames(folders);
  const entries = folders.map((folder, index) => {
    const handIn = readFolder(folder);
    return { name: names[index] ?? folder, handIn, lab: lab ?? labOf(handIn) };
  });
  const unmatched = choices.find(
    (choice) => !entries.some(({ handIn }) => handIn.types.some((type) => isChosenBy(type, choice))),
  );
  if (unmatched !== undefined)
    throw new UserError(`--choose ${unmatched}: no hand-in has such a class, file or folder.`);

  // An empty hand-in in a class that all did one lab is missing that lab.
  const labs = LABS.filter((each) => entries.some((entry) => entry.lab === each));
  return labs.length === 1 ? entries.map((entry) => ({ ...entry, lab: labs[0] })) : entries;
}

/** One student may keep several versions of the lab too, so this cannot be known. */
function mayBeAClass(handIn: HandIn): boolean {
  const subfolderOf = ({ unit }: JavaType): string | undefined => /^[^/]+(?=\/)/.exec(unit.source.file)?.[0];
  const solves = (subfolder: string | undefined): boolean =>
    subfolder !== undefined &&
    labOf({ ...handIn, types: handIn.types.filter((type) => subfolderOf(type) === subfolder) }) !== undefined;
  return [...new Set(handIn.types.map(subfolderOf))].filter(solves).length > 1;
}

function readFolder(folder: string): HandIn {
  try {
    if (statSync(folder).isDirectory()) return readHandIn(folder);
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UserError(absent ? `There is no folder ${folder}.` : `Cannot read ${folder}: ${messageOf(error)}`);
  }
  throw new UserError(`${folder} is a file. Give the folder that holds a student's files; unpack an archive first.`);
}

/** Each folder's own name, or its whole path where two share one, as in anna/src and bo/src. */
function studentNames(folders: readonly string[]): string[] {
  const names = folders.map((folder) => path.basename(path.resolve(folder)));
  return new Set(names).size === names.length ? names : [...folders];
}

async function gradeEntry(entry: Entry, settings: GradeSettings, bench: Workbench): Promise<StudentReport> {
  const { name, handIn, lab } = entry;
  if (handIn.javaFileCount === 0) {
    const message = ['The folder has no .java file.', ...handIn.notes].join(' ');
    return ungraded(entry, { verdict: 'invalid', message, missing: true });
  }
  // Asked anew, so that the verdict does not depend on the lab that the classmates did.
  if (!lab || !labOf(handIn)) {
    const message = 'There is no Die or Player of the dice lab, and no class with the five methods of the turtles lab.';
    return ungraded(entry, { verdict: 'invalid', message });
  }
  try {
    mkdirSync(bench.folder);
    return { name, ...(await gradeHandIn(handIn, LAB_PARTS[lab], settings, bench)) };
  } catch (error) {
    // Whatever one hand-in does to the grader, the rest of the class still gets its marks.
    return ungraded(entry, { verdict: 'invalid', message: `The grader could not finish: ${messageOf(error)}` });
  }
}

function ungraded({ name, handIn, lab }: Entry, finding: Judgement): StudentReport {
  if (!lab) return { name, results: [{ name: 'Hand-in', ...finding }], notes: handIn.notes };
  const results = LAB_PARTS[lab].flatMap(({ checks, ifAbsent }) =>
    requirementsOf(checks).map((requirement) => ({
      name: requirement,
      ...(ifAbsent.verdict === 'not-checked' ? ifAbsent : finding),
    })),
  );
  return { name, results, notes: handIn.notes };
}
