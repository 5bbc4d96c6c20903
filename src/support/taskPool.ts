import type { Piscina } from 'piscina';
import { packageFile } from './packageFiles';

/** Lets requests go first without starving the threads. Elsewhere than on Linux it would slow the whole process. */
const NICE_INCREMENT = process.platform === 'linux' ? 5 : 0;

/** Threads that start when there is work, end when there has been none for a while, and never keep the process alive. */
export class TaskPool<Tasks extends Record<keyof Tasks, (input: never) => unknown>> {
  private pool: Promise<Piscina> | undefined;
  private closed = false;

  /** `file` is under dist/, and exports the tasks. */
  constructor(
    private readonly file: string,
    readonly threads: number,
    private readonly idleMilliseconds: number,
    private readonly heapMegabytes?: number,
    /** More than one, for tasks that mostly wait. */
    private readonly tasksPerThread = 1,
  ) {}

  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const pool = await (this.pool ??= this.open());
    if (this.closed) throw new Error('The worker threads have been closed.');
    return (await pool.run(input, { name, signal })) as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** Rejects every task that has not finished. */
  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.destroy();
  }

  private async open(): Promise<Piscina> {
    const Pool = (await import('piscina')).default;
    const pool = new Pool({
      filename: packageFile('dist', this.file),
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: this.idleMilliseconds,
      concurrentTasksPerWorker: this.tasksPerThread,
      // Otherwise a thread blocks between its tasks, and what they have started stands still.
      atomics: this.tasksPerThread > 1 ? 'disabled' : 'sync',
      niceIncrement: NICE_INCREMENT,
      // The file is plain JavaScript, so loaders that the process was started with would only cost time.
      execArgv: [],
      // The tasks keep their data in typed arrays and large strings, so V8's default would only hold garbage.
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: this.heapMegabytes },
      recordTiming: false,
      stricterFIFO: true,
    });
    // A thread that fails at work rejects its task. One that fails while idle is replaced on demand.
    // If none can start, the waiting tasks fail rather than wait for ever, and the next one tries afresh.
    return pool.on('error', () => {
      if (pool.threads.length > 0) return;
      this.pool = undefined;
      void pool.destroy();
    });
  }
}
