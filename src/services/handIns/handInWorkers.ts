import { once } from 'node:events';
import pLimit from 'p-limit';
import type { Rubric } from '../../course/rubric/rubric';
import type { SentFile } from '../../course/downloads/openGiven';
import type { GradedAttempt } from '../../course/record/gradeAttempt';
import { findJdk } from '../../grader/java/jvm/jdk';
import type { GradeSettings } from '../../grader/settings';
import type { GradedDocuments } from '../../storage/handInStore';
import type { Language } from '../../support/language';
import { messageOf, UserError } from '../../support/userError';
import { RefusingPool } from '../refusingPool';
import type { Order } from './markHandIn';
import type { Source } from './source';
import type * as tasks from './tasks';
import type { AttemptTask } from './tasks';

const TASKS_FILE = 'services/handIns/tasks.js';
/** So that a flood of uploads leaves the thread time to grade. */
const ZIPS_AT_ONCE = 2;
const MOST_TASKS = 1000;

/** Unzips, judges and writes pages off the request thread, on one that stays, with its compiler warm. */
export class HandInWorkers {
  private readonly thread = new RefusingPool<typeof tasks>(TASKS_FILE, Infinity, MOST_TASKS);
  private readonly inTurn = pLimit(ZIPS_AT_ONCE);
  private isOpen = false;

  /** Fails if there is no JDK or no working sandbox. */
  async open(settings: GradeSettings): Promise<void> {
    await this.thread.run('open', settings).catch(async (error: unknown) => {
      await this.thread.close();
      throw new UserError(`Cannot take hand-ins. ${messageOf(error)}`);
    });
    this.isOpen = true;
  }

  /** Rejects with a UserError that names the line of a test that is not Java. */
  async requireSoundTests(rubric: Rubric, settings: GradeSettings): Promise<void> {
    if (!rubric.tests) return;
    this.isOpen = true;
    const fault = await this.thread.run('checkTests', { rubric, settings });
    if (fault) throw new UserError(fault);
  }

  makeSource(upload: readonly SentFile[], language: Language): Promise<Source> {
    return this.inTurn(() => this.thread.run('makeSource', { upload, language }));
  }

  zipSource(source: string): Promise<Uint8Array> {
    return this.inTurn(() => this.thread.run('zipSource', source));
  }

  grade(order: Order, settings: GradeSettings, signal: AbortSignal): Promise<GradedDocuments> {
    return untilAborted(signal, () => this.thread.run('grade', { ...order, settings }));
  }

  /** Opens the grader, unless `open` has. */
  gradeAttempt(task: AttemptTask, signal: AbortSignal): Promise<GradedAttempt> {
    this.isOpen = true;
    return untilAborted(signal, () => this.thread.run('gradeAttempt', task));
  }

  /** Fails with the cause, unless this machine has a JDK. */
  async requireJdk(): Promise<void> {
    if (!this.isOpen) await findJdk();
  }

  async close(): Promise<void> {
    if (this.isOpen) await this.thread.run('close', null).catch(() => undefined);
    await this.thread.close();
  }
}

/** `signal` only ends the wait. Piscina would end the thread, and the classmates' grading with it. */
function untilAborted<Result>(signal: AbortSignal, task: () => Promise<Result>): Promise<Result> {
  signal.throwIfAborted();
  const cutOff = once(signal, 'abort').then(() => Promise.reject(signal.reason as Error));
  return Promise.race([task(), cutOff]);
}
