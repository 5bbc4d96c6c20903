import express, { type Request, type RequestHandler, type Response } from 'express';
import { busy, Problem } from '../../services/problem';

/** For all the bodies that are arriving or being checked at one time. */
const MAX_HELD_BYTES = 128 * 2 ** 20;
const NO_BYTES = Buffer.alloc(0);
/** Made once, as that is slow. `withBody` holds each body to its route's own limit. */
const readRaw = express.raw({ type: () => true, inflate: false, limit: MAX_HELD_BYTES });

let heldBytes = 0;

export function declaredLength({ headers }: Request): number | undefined {
  return headers['transfer-encoding'] === undefined ? Number(headers['content-length'] ?? 0) : undefined;
}

/** Reads a body whatever its content type, as `curl -d` names a wrong one. It counts as held until `use` is done. */
export async function withBody<Result>(
  request: Request,
  response: Response,
  limit: number,
  use: (bytes: Buffer) => Result,
  read: RequestHandler = readRaw,
): Promise<Awaited<Result>> {
  const length = declaredLength(request);
  if (length === 0) return await use(NO_BYTES);
  // Express would wait for all of it before saying so.
  if (length && length > limit) throw tooLarge(limit);

  let size = 0;
  const count = (chunk: Buffer): void => {
    size += chunk.length;
    heldBytes += chunk.length;
    const isCrowded = heldBytes > MAX_HELD_BYTES && size > chunk.length;
    if (size <= limit && !isCrowded) return;
    request.off('data', count);
    request.emit('error', isCrowded ? busy('Too many large bodies are arriving.') : tooLarge(limit));
  };
  try {
    request.on('data', count);
    const error = await new Promise((resolve) => void read(request, response, resolve));
    if (error) throw problemOf(error);
    return await use((request.body as Buffer | undefined) ?? NO_BYTES);
  } finally {
    request.off('data', count);
    heldBytes -= size;
  }
}

function problemOf(error: { type?: string }): Problem {
  if (error instanceof Problem) return error;
  return error.type === 'encoding.unsupported'
    ? new Problem('bad-encoding', 'Compressed bodies are not accepted. Send it without Content-Encoding.')
    : new Problem('malformed-request', 'The connection closed before the body was complete.');
}

function tooLarge(limit: number): Problem {
  const size = limit < 2 ** 20 ? `${limit / 2 ** 10} KB` : `${limit / 2 ** 20} MB`;
  return new Problem('too-large', `The body is larger than ${size}, the most that this route takes.`);
}
