import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { StorageUnavailable } from '../storage/database';
import type { JobQueue } from '../storage/jobQueue';
import { startLoop } from './backgroundLoop';

const LOOK_EVERY_MS = 250;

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
  work(job: Job): Promise<Result>;
  /** Null if the work has failed. */
  finish(id: string, result: Result | null): Promise<void>;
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
    private readonly log: Logger,
  ) {
    this.stopLooking = startLoop(kind.name, LOOK_EVERY_MS, log, () => this.fillSlots().then(() => false));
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
      while (this.running.size < this.kind.slots && !this.stopping.signal.aborted) {
        const id = await this.queue.claim([...this.running.keys()]);
        if (!id) return;
        const run = this.run(id).then(
          () => this.wake(),
          (error: unknown) => this.report(error),
        );
        this.running.set(id, run);
      }
    });
  }

  private async run(id: string): Promise<void> {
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
      await this.attempt(job);
    } finally {
      clearInterval(renewal);
      stopping.removeEventListener('abort', cut);
      this.running.delete(id);
    }
  }

  private async attempt(job: Job): Promise<void> {
    let result: Result | null = null;
    try {
      result = await this.kind.work(job);
    } catch (error) {
      if (job.signal.aborted) return this.queue.giveBack(job.id);
      if (error instanceof StorageUnavailable) throw error;
      this.report(error);
    }
    await this.kind.finish(job.id, result);
  }

  /** An outage is reported by the requests that meet it. */
  private report(error: unknown): void {
    if (!(error instanceof StorageUnavailable)) this.log.error({ err: error }, `${this.kind.name} failed`);
  }
}
