export interface Waiter<In, Out> {
  readonly input: In;
  resolve(output: Out): void;
  reject(error: unknown): void;
}

/** Gathers the calls that arrive in one turn of the event loop, or during the previous batch. */
export class Batcher<In, Out> {
  private readonly waiting: Waiter<In, Out>[] = [];
  private running = false;

  /** `handle` settles each waiter; if it throws, those still open fail with its error. */
  constructor(
    private readonly maxSize: number,
    private readonly handle: (batch: Waiter<In, Out>[]) => Promise<void>,
  ) {}

  add(input: In): Promise<Out> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, resolve, reject });
      if (!this.running) this.scheduleNext();
    });
  }

  private scheduleNext(): void {
    this.running = this.waiting.length > 0;
    if (!this.running) return;
    setImmediate(() => {
      const batch = this.waiting.splice(0, this.maxSize);
      void this.handle(batch)
        .catch((error: unknown) => batch.forEach((waiter) => waiter.reject(error)))
        .then(() => this.scheduleNext());
    });
  }
}
