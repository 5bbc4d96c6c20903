import pino, { type Logger } from 'pino';

const FLUSH_EVERY_MS = 200;

/** JSON lines on standard output. A log that is slow, full or closed loses lines, and never holds up a move. */
export function createLog(level: string): Logger {
  const output = pino.destination({ sync: false, minLength: 8192, maxLength: 2 ** 22, periodicFlush: FLUSH_EVERY_MS });
  output.on('error', () => undefined);
  return pino({ level, base: undefined }, output);
}
