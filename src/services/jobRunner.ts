import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { retrying, StorageUnavailable } from '../storage/database';
import { JobFailure, type ClaimedJob, type JobQueue } from '../storage/jobQueue';
import { startLoop } from './backgroundLoop';
import type { Quarantine } from './quarantine';

const LOOK_EVERY_MS = 250;
/** A job that kills the process would otherwise do so again at every restart. */
const MOST_ATTEMPTS = 3;

const GIVEN_UP = new JobFailure(
  `The service died ${MOST_ATTEMPTS} times while it worked on this, and has given it up.`,
);
const OWN_TROUBLE = new JobFailure('The service had trouble of its own, which its log tells of.');

export interface Job {
  readonly id: string;
  /** Aborts when the job is deleted or lost to another instance, or the service stops. */
  readonly signal: AbortSignal;
  /** From 0 to 1. The work sets it. */
  progress: number;
}

/** How one kind of job is done. */
export interface JobKind<Result> {
  /** For the log. */
  readonly name: string;
  /** How many run at once on one instance. */
  readonly slots: number;
  /** How often the progress is written and the lease renewed. */
  readonly renewEveryMs: number;
  /** Where only some instances can do the work. */
  mayClaim?(): Promise<boolean>;
  work(job: Job): Promise<Result | JobFailure>;
  finish(id: string, result: Result | JobFailure): Promise<void>;
}

/** What all the runners of one process share. */
export interface JobHost {
  readonly log: Logger;
  readonly quarantine: Quarantine;
}

/** Runs a queue's jobs. One that is cut off, by a stop, a kill or an outage, is run again from its start. */
export class JobRunner<Result> {
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly inTurn = pLimit(1);
  private readonly stopLooking: () => Promise<void>;

  constructor(
    private readonly queue: JobQueue,
    private readonly kind: JobKind<Result>,
    private readonly host: JobHost,
  ) {
    this.stopLooking = startLoop(kind.name, LOOK_EVERY_MS, host.log, () => this.fillSlots().then(() => false));
  }

  /** Looks for a job without waiting for the loop, which is left to report any fault. */
  wake(): void {
    if (this.inTurn.pendingCount === 0) this.fillSlots().catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.stopLooking();
    await this.inTurn(() => Promise.all(this.running.values()));
  }

  private fillSlots(): Promise<void> {
    return this.inTurn(async () => {
      // The last job's end wakes it once more, when the database may be closing.
      if (this.stopping.signal.aborted) return;
      if (this.kind.mayClaim && !(await this.kind.mayClaim())) return;
      while (this.running.size < this.kind.slots && !this.stopping.signal.aborted) {
        const claimed = await this.host.quarantine.admit(() => this.queue.claim([...this.running.keys()]));
        if (!claimed) return;
        const run = this.run(claimed).then(
          () => this.wake(),
          (error: unknown) => this.report(error),
        );
        this.running.set(claimed.id, run);
      }
    });
  }

  private async run({ id, interruptions }: ClaimedJob): Promise<void> {
    const cutOff = new AbortController();
    const cut = (): void => cutOff.abort();
    const job: Job = { id, signal: cutOff.signal, progress: 0 };
    const renewal = setInterval(() => {
      this.queue.renew(id, job.progress).then(
        (isOurs) => isOurs || cut(),
        () => undefined,
      );
    }, this.kind.renewEveryMs);
    const { signal: stopping } = this.stopping;
    stopping.addEventListener('abort', cut);
    if (stopping.aborted) cut();
    try {
      await (interruptions < MOST_ATTEMPTS ? this.attempt(job) : this.giveUp(id));
    } finally {
      clearInterval(renewal);
      stopping.removeEventListener('abort', cut);
      this.running.delete(id);
      this.host.quarantine.release(id);
    }
  }

  private async attempt(job: Job): Promise<void> {
    let result: Result | JobFailure = OWN_TROUBLE;
    try {
      result = await this.kind.work(job);
    } catch (error) {
      if (job.signal.aborted) return this.queue.giveBack(job.id);
      if (error instanceof StorageUnavailable) throw error;
      this.report(error);
    }
    await retrying(() => this.kind.finish(job.id, result));
  }

  private giveUp(id: string): Promise<void> {
    this.host.log.error(`${this.kind.name} failed. ${GIVEN_UP.reason}`);
    return this.kind.finish(id, GIVEN_UP);
  }

  /** An outage is reported by the requests that meet it. */
  private report(error: unknown): void {
    if (!(error instanceof StorageUnavailable)) this.host.log.error({ err: error }, `${this.kind.name} failed`);
  }
}
