/** Runs the work on each game one piece at a time, in order of arrival. */
export class GameLocks {
  /** A game has an entry exactly while it is locked. */
  private readonly waiting = new Map<string, (() => void)[]>();

  async exclusively<T>(id: string, work: () => Promise<T>): Promise<T> {
    const queue = this.waiting.get(id);
    if (queue) await new Promise<void>((resolve) => queue.push(resolve));
    else this.waiting.set(id, []);
    try {
      return await work();
    } finally {
      const next = this.waiting.get(id)?.shift();
      if (next) next();
      else this.waiting.delete(id);
    }
  }
}
