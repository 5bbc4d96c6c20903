import { messageOf, UserError } from '../../support/userError';
import { sandboxed, type SpawnJava } from '../sandbox/sandbox';
import { unsandboxed } from '../sandbox/unsandboxed';
import type { GradeSettings } from '../settings';
import { GraderTrouble } from './graderTrouble';
import type { Harness } from './harness';
import { JavaProcess } from './javaProcess';
import { QUICK_START, type Jdk } from './jdk';

/** By default a JVM reserves more address space than the sandbox allows. */
const COMMON_OPTIONS = [...QUICK_START, '-XX:CompressedClassSpaceSize=64m', '-XX:ReservedCodeCacheSize=48m', '-Xss1m'];

/** The same on every machine. With one identity hash for all, a HashSet of players has the same order in every run. */
const STUDENT_OPTIONS = [
  ...['-Xms32m', '-Xmx256m', '-Djava.awt.headless=true', '-XX:-OmitStackTraceInFastThrow'],
  ...['-Dfile.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US', '-Duser.timezone=UTC'],
  ...['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=2'],
];
const STUDENT_MEGABYTES = 1024;
const COMPILER_OPTIONS = ['-Xms128m', '-Xmx512m', '-XX:+ExitOnOutOfMemoryError'];
const COMPILER_MEGABYTES = 2048;

/** Starts the grader's JVMs, and knows which are running. */
export class Launcher {
  private readonly running = new Set<JavaProcess>();
  private closed = false;

  constructor(
    private readonly spawnJava: SpawnJava,
    private readonly harness: Harness,
    private readonly settings: Pick<GradeSettings, 'timeoutSeconds' | 'classpath'>,
  ) {}

  startCompiler(): JavaProcess {
    return this.start([...COMPILER_OPTIONS, 'referee.harness.compiler.Compiler'], COMPILER_MEGABYTES);
  }

  startStudentJvm(): JavaProcess {
    return this.start(
      [...STUDENT_OPTIONS, 'referee.harness.Runner', String(this.settings.timeoutSeconds)],
      STUDENT_MEGABYTES,
    );
  }

  /** Stops them all, and starts no more. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.running].map((process) => process.stop()));
  }

  private start(args: readonly string[], megabytes: number): JavaProcess {
    if (this.closed) throw new GraderTrouble('The grader is closed.');
    const { classpath = [] } = this.settings;
    try {
      const process = new JavaProcess(
        this.spawnJava([...COMMON_OPTIONS, ...this.harness.options, ...args, ...classpath], megabytes),
      );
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
  try {
    const launcher = new Launcher(
      await sandboxed(jdk, [harness.folder, ...(settings.classpath ?? [])]),
      harness,
      settings,
    );
    const trial = launcher.startStudentJvm();
    await trial.started.finally(() => trial.stop());
    return launcher;
  } catch (error) {
    const why = `The sandbox does not work here: ${messageOf(error).trim().replace(/\.$/, '')}.`;
    if (settings.requireSandbox) throw new UserError(`${why} It is required, so nothing is graded.`);
    onWarning(`${why} The students' code runs with your rights.`);
    return new Launcher(unsandboxed(jdk), harness, settings);
  }
}
