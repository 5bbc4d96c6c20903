// Runs in a worker thread.
import type { IncomingHttpHeaders } from 'node:http';
import { Problem, type ProblemCode } from '../services/problem';
import { parseBody } from './parseBody';

type Parsed = { body: unknown } | { code: ProblemCode; detail: string };

/** Returns a problem rather than throwing it, as an error loses its class between threads. */
export function parse({ bytes, headers }: { bytes: Uint8Array; headers: IncomingHttpHeaders }): Parsed {
  try {
    return { body: parseBody(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), headers) };
  } catch (error) {
    if (error instanceof Problem) return { code: error.code, detail: error.message };
    throw error;
  }
}
