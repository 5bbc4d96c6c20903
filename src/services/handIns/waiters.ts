import type { HandInStore } from '../../storage/handInStore';
import { busy } from '../problem';

const MAX_WAITERS = 5000;

/** The long polls. One look at the database serves them all, and finds what other instances have graded. */
export class Waiters {
  private readonly waiting = new Set<{ id: string; end(): void }>();
  private closing = false;

  constructor(private readonly store: Pick<HandInStore, 'unfinishedIds'>) {}

  /** Resolves when the hand-in has left the queue, or else when the time is up or the reader has gone. */
  wait(id: string, seconds: number, gone: AbortSignal): Promise<void> {
    if (this.waiting.size >= MAX_WAITERS) throw busy(`${MAX_WAITERS} long polls are already waiting for hand-ins.`);
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.waiting.delete(waiter);
        resolve();
      };
      const waiter = { id, end };
      const timer = setTimeout(end, seconds * 1000);
      this.waiting.add(waiter);
      gone.addEventListener('abort', end);
      if (gone.aborted || this.closing) end();
    });
  }

  wake(id: string): void {
    for (const waiter of this.waiting) if (waiter.id === id) waiter.end();
  }

  async look(): Promise<void> {
    const earlier = [...this.waiting];
    if (earlier.length === 0) return;
    const unfinished = new Set(await this.store.unfinishedIds());
    for (const waiter of earlier) if (!unfinished.has(waiter.id)) waiter.end();
  }

  close(): void {
    this.closing = true;
    for (const waiter of this.waiting) waiter.end();
  }
}
