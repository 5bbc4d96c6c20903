import { busy, Problem } from '../../services/problem';
import { TaskPool } from '../../support/taskPool';
import { messageOf } from '../../support/userError';
import type * as tasks from './tasks';

const TASKS_FILE = 'http/offThread/tasks.js';
const MAX_WAITING_BYTES = 128 * 2 ** 20;

/** Work on large bodies, which could hold up live moves for seconds if done on the request thread. */
export class OffThread {
  /** Ends at once, to give its memory to the tournament that follows. */
  private readonly parser = new TaskPool<typeof tasks>(TASKS_FILE, 1, 50);
  private readonly checker = new TaskPool<typeof tasks>(TASKS_FILE, 1, 5000);
  private waitingBytes = 0;

  parse(raw: tasks.RawBody): Promise<unknown> {
    return this.bounded(raw, () => this.parser.run('parse', raw));
  }

  check(operationId: string, raw: tasks.RawBody): Promise<unknown> {
    return this.bounded(raw, () => this.checker.run('check', { operationId, ...raw }));
  }

  private async bounded({ bytes }: tasks.RawBody, run: () => Promise<tasks.Settled>): Promise<unknown> {
    if (this.waitingBytes + bytes.length > MAX_WAITING_BYTES) throw busy('Too many large bodies are waiting.');
    this.waitingBytes += bytes.length;
    try {
      const settled = await run();
      if ('problem' in settled) throw new Problem(...settled.problem);
      return settled.value;
    } catch (error) {
      // HandIng a value to another thread is recursive.
      if (error instanceof Problem || !messageOf(error).includes('call stack')) throw error;
      throw new Problem('malformed-json', 'The body is nested too deeply.');
    } finally {
      this.waitingBytes -= bytes.length;
    }
  }
}
