import type { NewTournament, TournamentView } from '../contract/pigStrategy';
import type { TournamentStore } from '../storage/tournamentStore';
import type { Strategy, TournamentResult } from '../contract/pigAnalysis';
import type { StorageBudget } from './budget/storageBudget';
import { JobRunner, type Job, type JobHost } from './jobRunner';
import type { PigWorkers } from './pigWorkers/pigWorkers';
import { busy, Problem } from './problem';
import { isId, newId } from './secrets';

const MAX_UNFINISHED = 10;
const REPORT_EVERY_MS = 300;

export class TournamentService {
  private readonly runner: JobRunner<TournamentResult>;
  private receiving = 0;

  constructor(
    private readonly store: TournamentStore,
    private readonly workers: PigWorkers,
    private readonly budget: StorageBudget,
    jobs: JobHost,
  ) {
    const { queue } = store;
    this.runner = new JobRunner(
      queue,
      {
        name: 'A tournament',
        slots: 1,
        renewEveryMs: REPORT_EVERY_MS,
        work: (job) => this.play(job),
        finish: (id, result) => queue.finish(id, result),
      },
      jobs,
    );
  }

  async create({ entries }: NewTournament, client: string): Promise<TournamentView> {
    const ahead = this.receiving++;
    try {
      if (ahead + (await this.store.unfinishedCount()) >= MAX_UNFINISHED)
        throw busy(`${MAX_UNFINISHED} tournaments are already waiting.`);
      this.budget.admit(client, storedBytes(entries));
      const id = newId();
      await this.store.create(id, entries);
      return { id, status: 'queued', progress: 0 };
    } finally {
      this.receiving--;
    }
  }

  async get(id: string): Promise<TournamentView> {
    const found = isId(id) ? await this.store.find(id) : undefined;
    if (!found || found.status === 'receiving') {
      throw new Problem(
        'tournament-not-found',
        'There is no such tournament. Use the "id" from the answer that created it.',
      );
    }
    return { id, status: found.status, progress: found.progress, ...(found.result as TournamentResult | null) };
  }

  async delete(id: string): Promise<void> {
    await this.get(id);
    await this.store.delete(id);
  }

  close(): Promise<void> {
    return this.runner.stop();
  }

  private async play(job: Job): Promise<TournamentResult> {
    const entries = (await this.store.entries(job.id)) as Strategy[];
    job.signal.throwIfAborted();
    const onProgress = (played: number, pairs: number): unknown => (job.progress = played / pairs);
    return this.workers.tournament(entries, { signal: job.signal, onProgress });
  }
}

/** Roughly: the tables, and the result's matrix. */
function storedBytes(entries: readonly Strategy[]): number {
  return entries.reduce((sum, { table = '' }) => sum + table.length, 20 * entries.length ** 2);
}
