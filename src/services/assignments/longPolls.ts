import { setTimeout as sleep } from 'node:timers/promises';
import { busy } from '../problem';
import type { Book } from './book';
import type { Books } from './books';

const LOOK_EVERY_MS = 200;
/** Only markers wait here, and each costs a few looks a second. */
const MAX_WAITING = 100;

export interface Waiting {
  /** In seconds. */
  readonly wait?: number;
  readonly gone: AbortSignal;
}

/** Waits by looking at the database, which also shows what other instances have done. */
export class LongPolls {
  private waiting = 0;
  private isClosed = false;

  constructor(private readonly books: Books) {}

  /** Whether it came true before the time was up. */
  async until(
    id: string,
    { wait = 0, gone }: Waiting,
    isTrue: (book: Book) => Promise<boolean> | boolean,
  ): Promise<boolean> {
    if (wait > 0 && this.waiting >= MAX_WAITING)
      throw busy(`${MAX_WAITING} long polls are already waiting for assignments.`);
    const end = Date.now() + wait * 1000;
    this.waiting++;
    try {
      while (!(await this.books.read(id, isTrue))) {
        if (Date.now() >= end || gone.aborted || this.isClosed) return false;
        await sleep(LOOK_EVERY_MS);
      }
      return true;
    } finally {
      this.waiting--;
    }
  }

  /** Answers them all, as their readers can ask again elsewhere. */
  close(): void {
    this.isClosed = true;
  }
}
