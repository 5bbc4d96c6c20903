import { addAbortListener } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../support/userError';
import type { Criteria } from './criteria';
import { gradeHandIn, type GradedHandIn } from './gradeHandIn';
import { Compiler } from './java/jvm/compiler';
import { GraderTrouble } from './java/jvm/graderTrouble';
import type { Launcher } from './java/jvm/launcher';
import { StudentJvm, type JvmHistory } from './java/jvm/studentJvm';
import type { GradeSettings } from './settings';
import { isResource } from './java/sources/fileNames';
import type { HandInFile } from './java/sources/handInFile';
import { parseHandIn } from './java/sources/parseHandIn';

const ATTEMPTS = 4;
const PAUSE_MS = 200;

/** Grades hand-ins side by side, with one compiler. After the grader's own trouble, a hand-in starts over. */
export class HandInRunner {
  readonly compiler: Compiler;
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly launcher: Launcher,
    private readonly settings: GradeSettings,
    signal: AbortSignal,
  ) {
    this.compiler = new Compiler(() => launcher.startCompiler());
    addAbortListener(signal, () => void launcher.close());
  }

  async grade(files: readonly HandInFile[], criteria: Criteria): Promise<GradedHandIn> {
    const history = { hasDied: false, hasVaried: false };
    for (let attempts = 1; ; attempts++) {
      const attempt = this.attempt(files, criteria, history);
      this.underWay.add(attempt);
      try {
        return await attempt.finally(() => {
          this.underWay.delete(attempt);
          if (this.launcher.isClosed) throw new UserError('Grading was interrupted.');
        });
      } catch (error) {
        if (!(error instanceof GraderTrouble)) throw error;
        if (attempts === ATTEMPTS) throw new UserError(`The grader cannot go on, and gives no mark: ${error.message}`);
      }
      // A classmate's program may have filled the disk or the memory, and gives it back when it is stopped.
      await Promise.allSettled([...this.underWay, setTimeout(PAUSE_MS * attempts)]);
    }
  }

  private async attempt(files: readonly HandInFile[], criteria: Criteria, history: JvmHistory): Promise<GradedHandIn> {
    const { compiler, settings, launcher } = this;
    const resources = files.filter(({ path }) => isResource(path));
    const jvm = new StudentJvm({ ...settings, resources, start: () => launcher.startStudentJvm(), history });
    try {
      const tools = { compiler, programs: new Map(), jvm, javaVersion: launcher.harness.jdk.major };
      return await gradeHandIn(await parseHandIn(files, compiler), { ...settings, ...criteria }, tools);
    } finally {
      await jvm.stop();
    }
  }
}
