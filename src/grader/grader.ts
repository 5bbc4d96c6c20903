import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { packageFile } from '../support/packageFiles';
import type { Criteria } from './criteria';
import type { GradedHandIn } from './gradeHandIn';
import { HandInRunner } from './handInRunner';
import { Harness } from './java/jvm/harness';
import { findJdk } from './java/jvm/jdk';
import { Launcher, openLauncher } from './java/jvm/launcher';
import { isSourceFile } from './java/sources/fileNames';
import type { HandInFile } from './java/sources/handInFile';
import { faultInTest } from './rubricTests/testSource';
import { defaultGradeSettings, type GradeSettings, type Protection } from './settings';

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
  const harness = await Harness.open(await findJdk());
  const launcher = await openLauncher(harness, settings, control.onWarning).catch((error: unknown) => {
    harness.release();
    throw error;
  });
  const runner = new HandInRunner(launcher, settings, control.signal);
  const inTurn = pLimit(settings.jobs);
  let count = 0;
  let speedingUp: Promise<void> | undefined;
  const speedUp = (): Promise<void> => (speedingUp ??= speedUpStarts(harness, control.signal));

  const grader: ProtectedGrader = {
    protection: launcher.protection,
    grade(files, criteria = {}) {
      if (++count === HAND_INS_OF_A_CLASS && harness.isKept) void speedUp();
      return inTurn(() => runner.grade(files, criteria));
    },
    faultInTest: (body) => faultInTest(body, runner.compiler),
    async close() {
      await Promise.all([launcher.close(), speedingUp]);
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

/** Grades the project's own example, and the Java of `more` folders beside it. */
async function warmUp(runner: HandInRunner, ...more: string[]): Promise<void> {
  const files = [packageFile('examples', 'handins', 'bo'), ...more].flatMap((folder) =>
    readdirSync(folder)
      .filter(isSourceFile)
      .map((name) => ({ path: name, bytes: readFileSync(path.join(folder, name)) })),
  );
  await runner.grade(files, { lab: 'dice' });
}

/** Makes every later JVM start faster, in later runs too. Grading works without, so this never fails. */
async function speedUpStarts(harness: Harness, signal: AbortSignal): Promise<void> {
  const settings = defaultGradeSettings();
  const archiving = harness.archive((optionsFor) => {
    // The JVMs must write down what they load, which they cannot in the sandbox.
    const launcher = new Launcher('guard', { jdk: harness.jdk, optionsFor }, settings);
    const runner = new HandInRunner(launcher, settings, signal);
    return warmUp(runner, packageFile('java', 'warmUp')).finally(() => launcher.close());
  });
  await archiving.catch(() => undefined);
}
