import { setTimeout } from 'node:timers/promises';
import { UserError } from '../support/userError';
import type { Criteria } from './criteria';
import { gradeHandIn, type GradedHandIn } from './gradeHandIn';
import { Compiler } from './java/jvm/compiler';
import { GraderTrouble } from './java/jvm/graderTrouble';
import { majorOf, type Jdk } from './java/jvm/jdk';
import type { Launcher } from './java/jvm/launcher';
import { StudentJvm, type JvmHistory } from './java/jvm/studentJvm';
import { faultInTest } from './rubricTests/testSource';
import type { GradeSettings } from './settings';
import { isResource } from './java/sources/fileNames';
import type { HandInFile } from './java/sources/handInFile';
import { parseHandIn } from './java/sources/parseHandIn';

const ATTEMPTS = 4;
const PAUSE_MS = 200;

/** Grades hand-ins side by side, with one compiler. After the grader's own trouble, a hand-in starts over. */
export class HandInRunner {
  private readonly compiler: Compiler;
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly launcher: Launcher,
    private readonly jdk: Jdk,
    private readonly settings: GradeSettings,
    private readonly signal: AbortSignal,
  ) {
    this.compiler = new Compiler(() => launcher.startCompiler());
    signal.addEventListener('abort', () => void launcher.close());
  }

  async grade(files: readonly HandInFile[], criteria: Criteria): Promise<GradedHandIn> {
    const history = { hasDied: false, hasVaried: false };
    for (let attempts = 1; ; attempts++) {
      const attempt = this.attempt(files, criteria, history);
      this.underWay.add(attempt);
      try {
        return await attempt.finally(() => this.underWay.delete(attempt));
      } catch (error) {
        if (this.signal.aborted) throw new UserError('Grading was interrupted.');
        if (!(error instanceof GraderTrouble)) throw error;
        if (attempts === ATTEMPTS) throw new UserError(`The grader cannot go on, and gives no mark: ${error.message}`);
      }
      // A classmate's program may have filled the disk or the memory, and gives it back when it is stopped.
      await Promise.allSettled([...this.underWay, setTimeout(PAUSE_MS * attempts)]);
    }
  }

  faultInTest(body: string): Promise<string | undefined> {
    return faultInTest(body, this.compiler);
  }

  private async attempt(files: readonly HandInFile[], criteria: Criteria, history: JvmHistory): Promise<GradedHandIn> {
    const { compiler, settings, signal } = this;
    signal.throwIfAborted();
    const resources = files.filter(({ path }) => isResource(path));
    const jvm = new StudentJvm({ ...settings, resources, start: () => this.launcher.startStudentJvm(), history });
    try {
      const tools = { compiler, programs: new Map(), jvm, javaVersion: majorOf(this.jdk.version) };
      const graded = await gradeHandIn(await parseHandIn(files, compiler), { ...settings, ...criteria }, tools);
      signal.throwIfAborted();
      return graded;
    } finally {
      await jvm.stop();
    }
  }
}
