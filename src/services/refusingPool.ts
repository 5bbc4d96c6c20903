import pLimit, { type Limit } from 'p-limit';
import { TaskPool } from '../support/taskPool';
import { Problem, tooMuchForMemory } from './problem';

const IDLE_MS = 10_000;
const HEAP_MEGABYTES = 256;

/** One thread with a bounded heap, for work on what strangers send. Its tasks may throw a `Problem`. */
export class RefusingPool<Tasks extends Record<keyof Tasks, (input: never) => unknown>> extends TaskPool<Tasks> {
  /** Piscina starts a thread only for a new task, so those in its own queue would be stranded when one dies. */
  private readonly inTurn: Limit;

  constructor(file: string, idleMilliseconds = IDLE_MS, tasksAtOnce = 1, heapMegabytes = HEAP_MEGABYTES) {
    super(file, 1, idleMilliseconds, heapMegabytes, tasksAtOnce);
    this.inTurn = pLimit(tasksAtOnce);
  }

  override async run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    try {
      return await this.inTurn(() => super.run(name, input));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') throw tooMuchForMemory();
      throw Problem.fromThread(error as Error) ?? error;
    }
  }
}
