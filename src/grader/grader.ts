import pLimit from 'p-limit';
import type { Criteria } from './criteria';
import type { GradedHandIn } from './gradeHandIn';
import { HandInRunner } from './handInRunner';
import { openHarness } from './java/jvm/harness';
import { findJdk } from './java/jvm/jdk';
import { openLauncher } from './java/jvm/launcher';
import { speedUpStarts, warmUp } from './warmUp';
import type { GradeSettings, Protection } from './settings';
import type { HandInFile } from './java/sources/handInFile';

export { readFolder } from './java/sources/readFolder';
export { worded, type WordedHandIn } from './resultsOf';
export type { Criteria, GradedHandIn, HandInFile };

/** Speeding up the JVMs' start costs as much as grading this many hand-ins, and is kept for later runs. */
const HAND_INS_OF_A_CLASS = 20;

export interface Grader {
  /** Waits for its turn among `settings.jobs`. The grader's own trouble rejects with a UserError that names it. */
  grade(files: readonly HandInFile[], criteria?: Criteria): Promise<GradedHandIn>;
  /** Why no student could pass a test with this body, as the end of a sentence. Ask before grading by it. */
  faultInTest(body: string): Promise<string | undefined>;
  close(): Promise<void>;
}

export interface ProtectedGrader extends Grader {
  /** The one in use, on which verdicts depend. */
  readonly protection: Protection;
}

export interface GraderControl {
  /** Stops the Java processes, and rejects what is being graded. */
  readonly signal: AbortSignal;
  /** For the teacher, not for the report. */
  onWarning(this: void, text: string): void;
}

export async function openGrader(settings: GradeSettings, control: GraderControl): Promise<ProtectedGrader> {
  const jdk = await findJdk();
  const harness = await openHarness(jdk);
  const launcher = await openLauncher(jdk, harness, settings, control.onWarning).catch((error: unknown) => {
    harness.release();
    throw error;
  });
  const closing = new AbortController();
  const runner = new HandInRunner(launcher, jdk, settings, AbortSignal.any([control.signal, closing.signal]));
  const inTurn = pLimit(settings.jobs);
  const unfinished = new Set<Promise<unknown>>();
  let count = 0;
  let speedingUp: Promise<void> | undefined;
  const speedUp = (): Promise<void> => (speedingUp ??= speedUpStarts(jdk, harness, settings, control.signal));

  const grader: ProtectedGrader = {
    protection: launcher.protection,
    async grade(files, criteria = {}) {
      if (++count === HAND_INS_OF_A_CLASS && harness.isKept) void speedUp();
      const grading = inTurn(() => runner.grade(files, criteria));
      unfinished.add(grading);
      return grading.finally(() => unfinished.delete(grading));
    },
    faultInTest: (body) => runner.faultInTest(body),
    async close() {
      closing.abort();
      await Promise.allSettled([...unfinished, speedingUp]);
      await launcher.close();
      harness.release();
    },
  };
  try {
    if (settings.asService) await speedUp().then(() => warmUp(runner));
    return grader;
  } catch (error) {
    await grader.close();
    throw error;
  }
}
