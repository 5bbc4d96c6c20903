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
  result?: string;
}

/** One kind of job: a table that has the queue's columns. */
export interface JobTable {
  /** The one whose turn it is. */
  first(client: Client, where: JobFilter): Promise<{ id: string } | null>;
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
  claim(held: string[]): Promise<string | undefined> {
    // Alone on the database, this instance need not wait for its own lease from before a restart.
    const isFree = { status: UNFINISHED, leaseUntil: this.database.shared ? { lt: Date.now() } : undefined };
    return this.database.run(async (client) => {
      for (;;) {
        const free = await this.table.first(client, { ...isFree, id: { notIn: held } });
        if (!free) return undefined;
        const { count } = await this.table.update(client, {
          where: { ...isFree, id: free.id },
          data: { status: 'running', progress: 0, runner: this.runner, leaseUntil: Date.now() + LEASE_MS },
        });
        if (count === 1) return free.id;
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

  /** A null result is a failure. Nothing is written if the job is no longer this runner's. */
  finish(id: string, result: object | null, complete?: Completion): Promise<void> {
    const end: JobColumns = result
      ? { status: 'finished', progress: 1, result: JSON.stringify(result) }
      : { status: 'failed' };
    return this.database.transaction(async (client) => {
      if (await this.updateHeld(client, id, end)) await complete?.(client);
    });
  }

  private async updateHeld(client: Client, id: string, data: JobColumns): Promise<boolean> {
    const { count } = await this.table.update(client, { where: { id, runner: this.runner, status: 'running' }, data });
    return count === 1;
  }
}
