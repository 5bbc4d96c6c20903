import { setTimeout as sleep } from 'node:timers/promises';
import pino, { type Logger } from 'pino';

const FLUSH_EVERY_MS = 200;
const LAST_FLUSH_MS = 500;

/** JSON lines on standard output. A log that is slow, full or closed loses lines, and never holds up the service. */
export function createLog(level: string): { log: Logger; flush: () => Promise<unknown> } {
  const output = pino.destination({ sync: false, minLength: 8192, maxLength: 2 ** 22, periodicFlush: FLUSH_EVERY_MS });
  output.on('error', () => undefined);
  // pino calls this on exit, where it would retry a full disk or pipe for ever.
  output.flushSync = (): void => undefined;

  // The output measures all its waiting text anew at each write, which took 3% of a move. So lines go in batches.
  const lines: string[] = [];
  const passOn = (): void => void output.write(lines.splice(0).join(''));
  const write = (line: string): void => {
    if (lines.push(line) === 1) setImmediate(passOn);
  };
  return {
    log: pino({ level, base: undefined }, { write }),
    flush() {
      passOn();
      return Promise.race([new Promise((resolve) => output.flush(resolve)), sleep(LAST_FLUSH_MS)]);
    },
  };
}
