// What a worker thread runs.
import type { IncomingHttpHeaders } from 'node:http';
import { Problem } from '../../services/problem';
import { parseBody } from '../parseBody';

export interface RawBody {
  readonly bytes: Uint8Array;
  readonly headers: IncomingHttpHeaders;
}

/** A problem is returned, not thrown, as an error loses its class between threads. */
export type Settled = { value: unknown } | { problem: ConstructorParameters<typeof Problem> };

export function parse(raw: RawBody): Promise<Settled> {
  return settle(() => parsed(raw));
}

/** Does all that the request thread would for a check, and returns the text of the answer. */
export function check({ operationId, ...raw }: RawBody & { operationId: string }): Promise<Settled> {
  return settle(async () => (await import('./answerCheck')).answerCheck(operationId, parsed(raw)));
}

function parsed({ bytes, headers }: RawBody): unknown {
  return parseBody(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), headers);
}

async function settle(work: () => unknown): Promise<Settled> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Problem) return { problem: [error.code, error.message, error.errors] };
    throw error;
  }
}
