import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf, UserError } from '../support/userError';
import { gradeHandIn, type GradedHandIn } from './gradeHandIn';
import { Compiler } from './jvm/compiler';
import { GraderTrouble } from './jvm/graderTrouble';
import { openHarness } from './jvm/harness';
import { findJdk } from './jvm/jdk';
import { openLauncher } from './jvm/launcher';
import { StudentJvm } from './jvm/studentJvm';
import type { GradeSettings, LabName } from './settings';
import type { HandInFile } from './sources/handInFile';
import { parseHandIn } from './sources/parseHandIn';

export { readFolder } from './sources/readFolder';
export type { GradedHandIn, HandInFile };

const ATTEMPTS = 3;

export interface Grader {
  /** Waits for its turn among `settings.jobs`. The grader's own trouble rejects with a UserError that names it. */
  grade(files: readonly HandInFile[], lab?: LabName): Promise<GradedHandIn>;
  close(): Promise<void>;
}

export interface GraderControl {
  /** Stops the Java processes, and rejects what is being graded. */
  readonly signal: AbortSignal;
  /** For the teacher, not for the report. */
  onWarning(this: void, text: string): void;
}

export async function openGrader(settings: GradeSettings, control: GraderControl): Promise<Grader> {
  const jdk = await findJdk();
  const harness = await openHarness(jdk);
  const launcher = await openLauncher(jdk, harness, settings, control.onWarning).catch((error: unknown) => {
    harness.release();
    throw error;
  });
  const closing = new AbortController();
  const signal = AbortSignal.any([control.signal, closing.signal]);
  setMaxListeners(0, signal);
  signal.addEventListener('abort', () => void launcher.close());
  const compiler = new Compiler(() => launcher.startCompiler());
  const inTurn = pLimit(settings.jobs);
  const unfinished = new Set<Promise<unknown>>();

  const attempt = async (
    files: readonly HandInFile[],
    lab: LabName | undefined,
    deaths: Set<number>,
  ): Promise<GradedHandIn> => {
    const jvm = new StudentJvm({ ...settings, start: () => launcher.startStudentJvm(), deaths });
    try {
      return await gradeHandIn(await parseHandIn(files, compiler), { ...settings, lab }, { compiler, jvm });
    } finally {
      await jvm.stop();
    }
  };
  const persevere = async (files: readonly HandInFile[], lab?: LabName): Promise<GradedHandIn> => {
    const deaths = new Set<number>();
    for (let attempts = 1; ; attempts++) {
      try {
        signal.throwIfAborted();
        // Time for a classmate's program that has filled the disk or the memory to be stopped.
        if (attempts === ATTEMPTS) await setTimeout(2000 * settings.timeoutSeconds, undefined, { signal });
        const graded = await attempt(files, lab, deaths);
        signal.throwIfAborted();
        return graded;
      } catch (error) {
        if (signal.aborted) throw new UserError('Grading was interrupted.');
        if (!(error instanceof GraderTrouble)) throw error;
        if (attempts === ATTEMPTS)
          throw new UserError(`The grader cannot go on, and gives no mark: ${messageOf(error)}`);
      }
    }
  };

  return {
    async grade(files, lab = settings.lab) {
      const grading = inTurn(() => persevere(files, lab));
      unfinished.add(grading);
      return grading.finally(() => unfinished.delete(grading));
    },
    async close() {
      closing.abort();
      await Promise.allSettled(unfinished);
      await launcher.close();
      harness.release();
    },
  };
}
