import { LRUCache } from 'lru-cache';
import { atMost } from '../../support/atMost';
import { Problem } from '../problem';

const DAY_MS = 24 * 3600_000;
/** So that one student's runaway loop of new games does not stop the games of a class behind the same address. */
const OVERDRAFT_MS = DAY_MS / 4;

/** Each client may store a day's allowance at once, and earns it back evenly. */
export class WriteLimit {
  /** When each client will have its whole allowance again. */
  private readonly restoredAt = new LRUCache<string, number>(atMost(50_000));

  /** 0 is no limit. */
  constructor(
    private readonly megabytesADay: number,
    private readonly who = 'Your address',
  ) {}

  /** The write that crosses the limit is let through, so that no size is refused for ever. */
  charge(client: string, bytes: number, { mayOverdraw }: { mayOverdraw: boolean }): void {
    if (this.megabytesADay === 0) return;
    const now = Date.now();
    const owedMs = Math.max(0, (this.restoredAt.get(client) ?? now) - now);
    const waitMs = owedMs - DAY_MS - (mayOverdraw ? OVERDRAFT_MS : 0);
    if (waitMs > 0) throw this.refusal(Math.ceil(waitMs / 1000));
    this.restoredAt.set(client, now + owedMs + (bytes / 2 ** 20 / this.megabytesADay) * DAY_MS);
  }

  private refusal(seconds: number): Problem {
    const detail = `${this.who} has stored its ${this.megabytesADay} MB a day. Is a loop running away? Nothing was changed; try again in ${seconds} s.`;
    return Object.assign(new Problem('write-limited', detail), { retryAfterSeconds: seconds });
  }
}
