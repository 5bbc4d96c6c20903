import { messageOf, UserError } from '../../../support/userError';
import { sandboxed, type SpawnJava } from '../sandbox/sandbox';
import { unsandboxed } from '../sandbox/unsandboxed';
import type { GradeSettings } from '../../settings';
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
    private readonly spawnJava: SpawnJava,
    private readonly optionsFor: (kind: JvmKind) => readonly string[],
    private readonly settings: Pick<GradeSettings, 'timeoutSeconds' | 'classpath'>,
  ) {}

  startCompiler(): JavaProcess {
    return this.start(COMPILER_JVM, []);
  }

  startStudentJvm(): JavaProcess {
    return this.start(STUDENT_JVM, [String(this.settings.timeoutSeconds)]);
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

/** With the sandbox if a JVM starts in it, and else without, if the settings allow that. */
export async function openLauncher(
  jdk: Jdk,
  harness: Harness,
  settings: GradeSettings,
  onWarning: (text: string) => void,
): Promise<Launcher> {
  const optionsFor = (kind: JvmKind): string[] => [...harness.options, ...archiveOptions(harness, kind)];
  try {
    const visible = [harness.folder, ...(settings.classpath ?? [])];
    const launcher = new Launcher(await sandboxed(jdk, visible, settings.asService), optionsFor, settings);
    const trial = launcher.startStudentJvm();
    await trial.started.finally(() => trial.stop());
    return launcher;
  } catch (error) {
    const why = `The sandbox does not work here: ${messageOf(error).trim().replace(/\.$/, '')}.`;
    if (settings.requireSandbox) throw new UserError(`${why} It is required, so nothing is graded.`);
    onWarning(`${why} The students' code runs with your rights.`);
    return new Launcher(unsandboxed(jdk), optionsFor, settings);
  }
}
