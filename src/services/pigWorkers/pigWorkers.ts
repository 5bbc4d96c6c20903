import { availableParallelism } from 'node:os';
import { planHeats, split } from '../../strategy/pig/heats';
import { TABLE_BYTES } from '../../strategy/pig/holdTable';
import { pairCount, rankEntries } from '../../strategy/pig/ranking';
import type { PigSolution } from '../../strategy/pig/solver';
import { needsSolution } from '../../strategy/pig/strategies';
import type { Evaluation, Strategy, TournamentResult } from '../../contract/pigAnalysis';
import { TaskPool } from '../../support/taskPool';
import type * as tasks from './tasks';

export interface TournamentOptions {
  /** Called whenever more pairs have been played; the last time with both numbers equal. */
  readonly onProgress?: (played: number, pairs: number) => void;
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export class TooManyEvaluations extends Error {
  constructor() {
    super('Too many evaluations are waiting. Try again in a few seconds.');
  }
}

export const MAX_PENDING_EVALUATIONS = 200;

const TASKS_FILE = 'services/pigWorkers/tasks.js';
/** Each thread holds its own squads, so this bounds a tournament's memory. */
const MAX_TOURNAMENT_THREADS = 4;
/** Sending entries to a thread copies them, which must not hold up the calling thread. */
const ENTRIES_PER_MESSAGE = 8;

/** Pig's heavy computing, off the calling thread. Strategies must have passed validation. */
export class PigWorkers {
  // Two pools, so that advice and evaluations never wait for a tournament.
  private readonly answers = new TaskPool<typeof tasks>(TASKS_FILE, 1, 30_000);
  private readonly tournaments = new TaskPool<typeof tasks>(
    TASKS_FILE,
    Math.min(availableParallelism(), MAX_TOURNAMENT_THREADS),
    2_000,
  );
  private solving: Promise<PigSolution> | undefined;
  private pendingEvaluations = 0;

  /** Solved on first use and then kept. A failed attempt is not kept. */
  solution(): Promise<PigSolution> {
    return (this.solving ??= this.answers.run('solve', null).catch((error: unknown) => {
      this.solving = undefined;
      throw error;
    }));
  }

  /** Rejects with `TooManyEvaluations` rather than queue without bound. */
  async evaluate(strategy: Strategy, opponent: Strategy = { builtIn: 'optimal' }): Promise<Evaluation> {
    if (this.pendingEvaluations >= MAX_PENDING_EVALUATIONS) throw new TooManyEvaluations();
    this.pendingEvaluations++;
    try {
      return await this.answers.run('evaluatePair', { solution: await this.solution(), strategy, opponent });
    } finally {
      this.pendingEvaluations--;
    }
  }

  async tournament(entries: readonly Strategy[], options: TournamentOptions = {}): Promise<TournamentResult> {
    const { onProgress, signal } = options;
    const count = entries.length;
    const tables = await this.tablesOf(entries, signal);
    const cells = new Float64Array(new SharedArrayBuffer(count * count * Float64Array.BYTES_PER_ELEMENT)).fill(1 / 2);
    let played = 0;
    await this.shareOut(planHeats(count), signal, async (heat) => {
      const pairs = await this.tournaments.run('fillMatrix', { tables, heat, matrix: cells }, signal);
      played += pairs;
      if (pairs > 0) onProgress?.(played, pairCount(count));
    });
    const matrix = entries.map((_, row) => Array.from(cells.subarray(row * count, (row + 1) * count)));
    const names = entries.map((entry) => entry.name);
    return { ranking: rankEntries(names, matrix), matrix };
  }

  /** Ends the threads. Work in progress, and any asked for later, is rejected. */
  async close(): Promise<void> {
    await Promise.all([this.answers.close(), this.tournaments.close()]);
  }

  /** The entries' hold tables, one after another in shared memory. */
  private async tablesOf(entries: readonly Strategy[], signal: AbortSignal | undefined): Promise<Uint8Array> {
    const solution = entries.some(needsSolution) ? await this.solution() : undefined;
    const tables = new Uint8Array(new SharedArrayBuffer(entries.length * TABLE_BYTES));
    await this.shareOut(split({ from: 0, to: entries.length }, ENTRIES_PER_MESSAGE), signal, ({ from, to }) => {
      const input = { strategies: entries.slice(from, to), solution, tables: tables.subarray(from * TABLE_BYTES) };
      return this.tournaments.run('fillTables', input, signal);
    });
    return tables;
  }

  /** Keeps one job a thread under way, and leaves none running or waiting after a failure. */
  private async shareOut<Job>(
    waiting: Job[],
    signal: AbortSignal | undefined,
    run: (job: Job) => Promise<void>,
  ): Promise<void> {
    const failures: unknown[] = [];
    const work = async (): Promise<void> => {
      while (waiting.length > 0 && failures.length === 0) {
        await run(waiting.shift() as Job).catch((error: unknown) => failures.push(error));
      }
    };
    await Promise.all(Array.from({ length: this.tournaments.threads }, work));
    signal?.throwIfAborted();
    if (failures.length > 0) throw failures[0];
  }
}
