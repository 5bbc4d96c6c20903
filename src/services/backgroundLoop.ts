import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { StorageUnavailable } from '../storage/database';

/** Repeats `work` with a pause between, whatever it throws, until stopped. `work` returns true to skip the pause. */
export function startLoop(
  name: string,
  pauseMs: number,
  log: Logger,
  work: (stopping: AbortSignal) => Promise<boolean>,
): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const running = (async (): Promise<void> => {
    while (!signal.aborted) {
      const hasMore = await work(signal).catch((error: unknown) => {
        // An outage is reported by the requests that meet it, not several times a second here.
        if (!(error instanceof StorageUnavailable) && !signal.aborted) log.error({ err: error }, `${name} failed`);
        return false;
      });
      await sleep(hasMore ? 0 : pauseMs, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopper.abort();
    return running;
  };
}
