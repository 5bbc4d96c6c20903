import type { NewTournament, TournamentView } from '../contract/pigStrategy';
import type { TournamentStore } from '../storage/tournamentStore';
import type { Strategy, TournamentResult } from '../contract/pigAnalysis';
import type { PigWorkers } from './pigWorkers/pigWorkers';
import { busy, Problem } from './problem';
import { isId, newId } from './secrets';

const MAX_UNFINISHED = 10;
const REPORT_EVERY_MS = 300;

/** The queue is the database, so a tournament outlasts a restart and any instance may run it. */
export class TournamentService {
  private readonly runner = newId();
  private receiving = 0;

  constructor(
    private readonly store: TournamentStore,
    private readonly workers: PigWorkers,
  ) {}

  async create({ entries }: NewTournament): Promise<TournamentView> {
    const ahead = this.receiving++;
    try {
      if (ahead + (await this.store.unfinishedCount()) >= MAX_UNFINISHED)
        throw busy(`${MAX_UNFINISHED} tournaments are already waiting.`);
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
    await this.store.delete(id);
  }

  /** Runs one waiting tournament, if there is any. One that is cut off stays `running`, to be claimed again. */
  async runNext(stopping: AbortSignal): Promise<boolean> {
    const id = await this.store.claim(this.runner);
    if (!id) return false;

    const cutOff = new AbortController();
    const stop = (): void => cutOff.abort();
    let progress = 0;
    const reporter = setInterval(() => {
      this.store.reportProgress(id, this.runner, progress).then(
        (isOurs) => isOurs || stop(),
        () => undefined,
      );
    }, REPORT_EVERY_MS);
    stopping.addEventListener('abort', stop);
    try {
      const entries = (await this.store.entries(id)) as Strategy[];
      stopping.throwIfAborted();
      const onProgress = (played: number, pairs: number): unknown => (progress = played / pairs);
      const result = await this.workers
        .tournament(entries, { signal: cutOff.signal, onProgress })
        .catch(async (error: unknown) => {
          if (cutOff.signal.aborted) return undefined;
          await this.store.finish(id, this.runner, null);
          throw error;
        });
      if (result) await this.store.finish(id, this.runner, result);
      return true;
    } finally {
      clearInterval(reporter);
      stopping.removeEventListener('abort', stop);
    }
  }
}
