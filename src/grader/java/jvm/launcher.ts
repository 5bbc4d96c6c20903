import { messageOf, UserError } from '../../../support/userError';
import { sandboxed, type SpawnJava } from '../sandbox/sandbox';
import { unsandboxed } from '../sandbox/unsandboxed';
import type { GradeSettings, Protection } from '../../settings';
import { GraderTrouble } from './graderTrouble';
import type { Harness } from './harness';
import { JavaProcess } from './javaProcess';
import { COMPILER_JVM, STUDENT_JVM, type JvmKind } from './jvmKinds';

/** Starts the grader's JVMs, and knows which are running. */
export class Launcher {
  isClosed = false;
  private readonly running = new Set<JavaProcess>();
  private tried?: JavaProcess;

  constructor(
    readonly protection: Protection,
    readonly harness: Pick<Harness, 'jdk' | 'optionsFor'>,
    private readonly settings: GradeSettings,
    private readonly spawnJava: SpawnJava = unsandboxed(harness.jdk),
  ) {}

  startCompiler(): JavaProcess {
    return this.start(COMPILER_JVM, []);
  }

  startStudentJvm(): JavaProcess {
    const { tried, settings } = this;
    this.tried = undefined;
    return tried ?? this.start(STUDENT_JVM, [String(settings.timeoutSeconds), this.protection]);
  }

  /** Rejects unless a JVM starts. The first hand-in gets that one. */
  async tryOut(): Promise<this> {
    this.tried = this.startStudentJvm();
    await this.tried.started;
    return this;
  }

  /** Stops them all, and starts no more. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.running].map((process) => process.stop()));
  }

  private start(kind: JvmKind, args: readonly string[]): JavaProcess {
    if (this.isClosed) throw new GraderTrouble('The grader is closed.');
    const { classpath = [] } = this.settings;
    try {
      const command = [...this.harness.optionsFor(kind), ...kind.command, ...args, ...classpath];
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
  harness: Harness,
  settings: GradeSettings,
  onWarning: (text: string) => void,
): Promise<Launcher> {
  const { protection, classpath = [], asService } = settings;
  if (protection === 'guard' || protection === 'none') return new Launcher(protection, harness, settings);
  try {
    const spawnJava = await sandboxed(harness.jdk, [harness.folder, ...classpath], asService);
    return await new Launcher('sandbox', harness, settings, spawnJava).tryOut();
  } catch (error) {
    const why = `The sandbox does not work here: ${messageOf(error).trim().replace(/\.$/, '')}.`;
    if (protection === 'sandbox') throw new UserError(`${why} It is required, so nothing is graded.`);
    onWarning(
      `${why} The students' code runs under the guard instead, which holds a check that uses files, the network or reflection.`,
    );
    return new Launcher('guard', harness, settings);
  }
}
