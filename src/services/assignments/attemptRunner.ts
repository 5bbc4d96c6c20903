import type { GradedAttempt } from '../../course/record/gradeAttempt';
import type { GradeSettings } from '../../grader/settings';
import { JobFailure } from '../../storage/jobQueue';
import { messageOf } from '../../support/userError';
import type { HandInWorkers } from '../handIns/handInWorkers';
import { JobRunner, type Job, type JobHost } from '../jobRunner';
import { Problem } from '../problem';
import { AttemptJobs } from './attemptJobs';
import type { Books } from './books';

/** Most attempts are done by then, and so cost no write for it. */
const RENEW_EVERY_MS = 2500;
const LOOK_FOR_JDK_EVERY_MS = 10_000;

/** Grades this instance's share of the attempts. Java is not looked for until there is one. */
export class AttemptRunner {
  private readonly jobs: AttemptJobs;
  private readonly runner: JobRunner<GradedAttempt>;
  private hasJdk = false;
  private nextLook = 0;

  constructor(
    private readonly books: Books,
    private readonly workers: HandInWorkers,
    private readonly settings: GradeSettings,
    private readonly host: JobHost,
  ) {
    this.jobs = new AttemptJobs(books);
    this.runner = new JobRunner(
      books.store.queue,
      {
        name: 'An attempt',
        // One more than the grader works on, so that it has the next while the last is stored.
        slots: settings.jobs + 1,
        renewEveryMs: RENEW_EVERY_MS,
        mayClaim: () => this.mayClaim(),
        work: (job) => this.grade(job),
        finish: (id, graded) => this.jobs.finish(id, graded),
      },
      host,
    );
  }

  /** Call before taking in work to grade. */
  async requireJdk(): Promise<void> {
    try {
      if (!this.hasJdk) await this.workers.requireJdk();
      this.hasJdk = true;
    } catch (error) {
      throw new Problem('no-jdk', `This service cannot grade, and nothing was changed. ${messageOf(error)}`);
    }
  }

  close(): Promise<void> {
    return this.runner.stop();
  }

  /** An instance with no JDK leaves the attempts to the others. */
  private async mayClaim(): Promise<boolean> {
    if (this.hasJdk || Date.now() < this.nextLook || !(await this.books.store.hasUngraded())) return this.hasJdk;
    this.nextLook = Date.now() + LOOK_FOR_JDK_EVERY_MS;
    await this.requireJdk().catch(() => undefined);
    return this.hasJdk;
  }

  private async grade({ id, signal }: Job): Promise<GradedAttempt | JobFailure> {
    const job = await this.jobs.begin(id);
    if (!job) return new JobFailure('It has been erased.');
    return this.workers.gradeAttempt({ ...job, settings: this.settings }, signal).catch((error: unknown) => {
      if (signal.aborted) throw error;
      this.host.log.error({ err: error }, 'An attempt could not be graded');
      return new JobFailure(messageOf(error));
    });
  }
}
