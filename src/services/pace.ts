import { setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 1;
/** Time spent waiting for others counts as work here, and must not be waited for twice over. */
const LONGEST_REST_MS = 20;

/** Keeps a long job on the request thread to about a third of it, so that most moves find the thread free. */
export class Pace {
  private since = performance.now();

  /** `weight` is the whole job's cost over that of its steps, if it has a part that cannot rest. */
  constructor(private readonly weight = 1) {}

  /** To be called between steps. A job that is done within a millisecond never rests. */
  async rest(): Promise<void> {
    const worked = (performance.now() - this.since) * this.weight;
    if (worked < SLICE_MS) return;
    await sleep(Math.min(2 * worked, LONGEST_REST_MS));
    this.since = performance.now();
  }
}
