import { packageFile } from '../support/packageFiles';
import { HandInRunner } from './handInRunner';
import { archiveClasses } from './java/jvm/classArchives';
import type { Harness } from './java/jvm/harness';
import type { Jdk } from './java/jvm/jdk';
import { Launcher } from './java/jvm/launcher';
import { unsandboxed } from './java/sandbox/unsandboxed';
import { DEFAULT_TIMEOUT_SECONDS, type GradeSettings } from './settings';
import { readFolder } from './java/sources/readFolder';

/** Grades the project's own example, which makes the compiler warm. */
export async function warmUp(runner: HandInRunner): Promise<void> {
  await runner.grade(readFolder(packageFile('examples', 'handins', 'alva')).files, { lab: 'dice' });
}

/** Makes every later JVM start faster, in later runs too. Grading works without, so this never fails. */
export async function speedUpStarts(
  jdk: Jdk,
  harness: Harness,
  settings: GradeSettings,
  signal: AbortSignal,
): Promise<void> {
  const plain = { ...settings, choices: [], classpath: [], timeoutSeconds: DEFAULT_TIMEOUT_SECONDS };
  await archiveClasses(jdk, harness, async (optionsFor) => {
    // The JVMs must write down what they load, which they cannot in the sandbox.
    const launcher = new Launcher('guard', unsandboxed(jdk), optionsFor, plain);
    await warmUp(new HandInRunner(launcher, jdk, plain, signal)).finally(() => launcher.close());
  }).catch(() => undefined);
}
