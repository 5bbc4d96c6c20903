import { messageOf, UserError } from '../../../support/userError';
import { sandboxed, type SpawnJava } from '../sandbox/sandbox';
import { unsandboxed } from '../sandbox/unsandboxed';
import type { GradeSettings, Protection } from '../../settings';
import { archiveOptions } from './classArchives';
import { GraderTrouble } from './graderTrouble';
import type { Harness } from './harness';
import { JavaProcess } from './javaProcess';
import type { Jdk } from './jdk';
import { COMPILER_JVM, STUDENT_JVM, type JvmKind } from './jvmKinds';

/** Starts the grader's JVMs, and knows which are running. */
export class Launcher {
  private readonly running = new Set<JavaProcess>();
  private closed = false;

  constructor(
    readonly protection: Protection,
    private readonly spawnJava: SpawnJava,
    private readonly optionsFor: (kind: JvmKind) => readonly string[],
    private readonly settings: Pick<GradeSettings, 'timeoutSeconds' | 'classpath'>,
  ) {}

  startCompiler(): JavaProcess {
    return this.start(COMPILER_JVM, []);
  }

  startStudentJvm(): JavaProcess {
    return this.start(STUDENT_JVM, [String(this.settings.timeoutSeconds), this.protection]);
  }

  /** Stops them all, and starts no more. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.running].map((process) => process.stop()));
  }

  private start(kind: JvmKind, args: readonly string[]): JavaProcess {
    if (this.closed) throw new GraderTrouble('The grader is closed.');
    const { classpath = [] } = this.settings;
    try {
      const command = [...this.optionsFor(kind), ...kind.command, ...args, ...classpath];
      const process = new JavaProcess(this.spawnJava(command, kind.megabytes));
      this.running.add(process);
      void process.gone.then(() => this.running.delete(process));
      return process;
    } catch (error) {
      throw new GraderTrouble(`Java did not start: ${messageOf(error)}`);
    }
  }
}

/** With the protection of the settings, or else the sandbox if a JVM starts in it and the guard if not. */
export async function openLauncher(
  jdk: Jdk,
  harness: Harness,
  settings: GradeSettings,
  onWarning: (text: string) => void,
): Promise<Launcher> {
  const optionsFor = (kind: JvmKind): string[] => [...harness.options, ...archiveOptions(harness, kind)];
  const outside = (protection: Protection): Launcher =>
    new Launcher(protection, unsandboxed(jdk), optionsFor, settings);
  if (settings.protection === 'guard' || settings.protection === 'none') return outside(settings.protection);
  try {
    const visible = [harness.folder, ...(settings.classpath ?? [])];
    const launcher = new Launcher('sandbox', await sandboxed(jdk, visible, settings.asService), optionsFor, settings);
    const trial = launcher.startStudentJvm();
    await trial.started.finally(() => trial.stop());
    return launcher;
  } catch (error) {
    const why = `The sandbox does not work here: ${messageOf(error).trim().replace(/\.$/, '')}.`;
    if (settings.protection === 'sandbox') throw new UserError(`${why} It is required, so nothing is graded.`);
    onWarning(
      `${why} The students' code runs under the guard instead, which holds a check that uses files, the network or reflection.`,
    );
    return outside('guard');
  }
}
