import type { Logger } from 'pino';
import { startLoop } from './backgroundLoop';
import { busy } from './problem';

const MAX_WAITERS = 5000;
const LOOK_EVERY_MS = 200;

export interface Waiting {
  /** In seconds. */
  readonly wait?: number;
  readonly gone: AbortSignal;
}

interface Waiter<Seen> {
  readonly id: string;
  isOver(seen: Seen): boolean;
  end(): void;
}

/** The long polls on one kind of thing. One look at the database serves them all, and finds what other instances did. */
export class Waiters<Seen = unknown> {
  private readonly waiting = new Set<Waiter<Seen>>();
  private closing = false;

  /** `see` answers by id, and leaves out what there is no more to wait for. */
  constructor(private readonly see: (ids: readonly string[]) => Promise<ReadonlyMap<string, Seen>>) {}

  /** Resolves when the wait is over, or else when the time is up or the reader has gone. */
  wait(id: string, { wait = 0, gone }: Waiting, isOver: Waiter<Seen>['isOver'] = () => false): Promise<void> {
    if (wait === 0 || gone.aborted || this.closing) return Promise.resolve();
    if (this.waiting.size >= MAX_WAITERS) throw busy(`${MAX_WAITERS} such long polls are already waiting.`);
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.waiting.delete(waiter);
        resolve();
      };
      const waiter = { id, isOver, end };
      const timer = setTimeout(end, wait * 1000);
      this.waiting.add(waiter);
      gone.addEventListener('abort', end);
    });
  }

  wake(id: string): void {
    for (const waiter of this.waiting) if (waiter.id === id) waiter.end();
  }

  /** Answers with how to stop. */
  startLooking(log: Logger): () => Promise<void> {
    return startLoop('A long poll', LOOK_EVERY_MS, log, () => this.look().then(() => false));
  }

  /** Answers them all, as their readers can ask again elsewhere. */
  close(): void {
    this.closing = true;
    for (const waiter of this.waiting) waiter.end();
  }

  private async look(): Promise<void> {
    const earlier = [...this.waiting];
    if (earlier.length === 0) return;
    const found = await this.see([...new Set(earlier.map(({ id }) => id))]);
    for (const waiter of earlier) {
      const seen = found.get(waiter.id);
      if (seen === undefined || waiter.isOver(seen)) waiter.end();
    }
  }
}
