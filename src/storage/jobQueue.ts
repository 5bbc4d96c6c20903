import type { Client, Database } from './database';

export type JobStatus = 'queued' | 'running' | 'finished' | 'failed';

export const UNFINISHED = { in: ['queued', 'running'] };

/** A runner that has not been heard of for this long has lost its job to the next. */
const LEASE_MS = 10_000;

interface JobFilter {
  id?: string | { notIn: string[] };
  status: string | typeof UNFINISHED;
  runner?: string;
  leaseUntil?: { lt: number };
}

interface JobColumns {
  status?: JobStatus;
  progress?: number;
  runner?: string;
  leaseUntil?: number;
  interruptions?: number;
  result?: string;
}

export interface ClaimedJob {
  readonly id: string;
  /** How many runners have vanished while they had it. One that stops cleanly gives it back first. */
  readonly interruptions: number;
}

/** What a job that has failed has in place of a result. */
export class JobFailure {
  constructor(readonly reason: string) {}
}

/** The columns that `JobTable.first` reads. */
export const TO_CLAIM = { id: true, status: true, runner: true, interruptions: true } as const;

/** One kind of job: a table that has the queue's columns. */
export interface JobTable {
  /** The one whose turn it is. */
  first(client: Client, where: JobFilter): Promise<(ClaimedJob & { status: string; runner: string | null }) | null>;
  update(client: Client, change: { where: JobFilter; data: JobColumns }): Promise<{ count: number }>;
}

/** Writes what goes with a job's end, in the same transaction. */
export type Completion = (client: Client) => Promise<void>;

/** The queue is the database, so a job outlasts a restart and any instance may run it. One queue is one runner. */
export class JobQueue {
  constructor(
    private readonly database: Database,
    private readonly table: JobTable,
    private readonly runner: string,
  ) {}

  /** Takes the next job that no other instance holds. `held` are those that this one is running. */
  claim(held: string[]): Promise<ClaimedJob | undefined> {
    // Alone on the database, this instance need not wait for its own lease from before a restart.
    const isFree = { status: UNFINISHED, leaseUntil: this.database.shared ? { lt: Date.now() } : undefined };
    return this.database.run(async (client) => {
      for (;;) {
        const free = await this.table.first(client, { ...isFree, id: { notIn: held } });
        if (!free) return undefined;
        const wasAbandoned = free.status === 'running' && free.runner !== this.runner;
        const interruptions = free.interruptions + Number(wasAbandoned);
        const lease = { runner: this.runner, leaseUntil: Date.now() + LEASE_MS };
        const { count } = await this.table.update(client, {
          where: { ...isFree, id: free.id },
          data: { status: 'running', progress: 0, interruptions, ...lease },
        });
        if (count === 1) return { id: free.id, interruptions };
      }
    });
  }

  /** False if the job is no longer this runner's, or is gone. */
  renew(id: string, progress: number): Promise<boolean> {
    return this.database.run((client) => this.updateHeld(client, id, { progress, leaseUntil: Date.now() + LEASE_MS }));
  }

  /** Lets any instance take it at once. */
  async giveBack(id: string): Promise<void> {
    await this.database.run((client) => this.updateHeld(client, id, { status: 'queued', progress: 0, leaseUntil: 0 }));
  }

  /** Nothing is written if the job is no longer this runner's. */
  finish(id: string, result: object | JobFailure, complete?: Completion): Promise<void> {
    return this.database.transaction(async (client) => {
      if (await this.finishIn(client, id, result)) await complete?.(client);
    });
  }

  /** In the caller's transaction. False if the job is no longer this runner's. */
  finishIn(client: Client, id: string, result: object | JobFailure): Promise<boolean> {
    const end: JobColumns = result instanceof JobFailure ? { status: 'failed' } : { status: 'finished', progress: 1 };
    return this.updateHeld(client, id, { ...end, result: JSON.stringify(result) });
  }

  private async updateHeld(client: Client, id: string, data: JobColumns): Promise<boolean> {
    const { count } = await this.table.update(client, { where: { id, runner: this.runner, status: 'running' }, data });
    return count === 1;
  }
}
