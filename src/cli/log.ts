import { setTimeout as sleep } from 'node:timers/promises';
import pino, { type Logger } from 'pino';

const FLUSH_EVERY_MS = 200;
const LAST_FLUSH_MS = 500;

/** JSON lines on standard output. A log that is slow, full or closed loses lines, and never holds up the service. */
export function createLog(level: string): { log: Logger; flush: () => Promise<unknown> } {
  // pino measures all the waiting text anew for each line, so a longer `minLength` is slower.
  const output = pino.destination({ sync: false, minLength: 2048, maxLength: 2 ** 22, periodicFlush: FLUSH_EVERY_MS });
  output.on('error', () => undefined);
  // pino calls this on exit, where it would retry a full disk or pipe for ever.
  output.flushSync = (): void => undefined;
  return {
    log: pino({ level, base: undefined }, output),
    flush: () => Promise.race([new Promise((resolve) => output.flush(resolve)), sleep(LAST_FLUSH_MS)]),
  };
}
