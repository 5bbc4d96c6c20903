import type { IncomingMessage } from 'node:http';
import { busy, Problem } from '../services/problem';

/** For all the bodies that are arriving at one time. */
const MAX_BUFFERED_BYTES = 128 * 2 ** 20;

let bufferedBytes = 0;

export function declaredLength({ headers }: IncomingMessage): number | undefined {
  return headers['transfer-encoding'] === undefined ? Number(headers['content-length'] ?? 0) : undefined;
}

/** Refuses as soon as the limit is known to be passed; the rest of such a body is thrown away unread. */
export function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  if ((declaredLength(request) ?? 0) > limit) return Promise.reject(tooLarge(limit));

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (problem?: Problem): void => {
      request.off('data', onData).off('end', finish).off('close', onAbort);
      bufferedBytes -= size;
      if (problem) reject(problem);
      else resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
    };
    const onData = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      bufferedBytes += chunk.length;
      if (size > limit) finish(tooLarge(limit));
      else if (bufferedBytes > MAX_BUFFERED_BYTES && chunks.length > 1)
        finish(busy('Too many large bodies are arriving.'));
    };
    const onAbort = (): void =>
      finish(new Problem('malformed-request', 'The connection closed before the body was complete.'));
    request.on('data', onData).on('end', finish).on('close', onAbort);
  });
}

function tooLarge(limit: number): Problem {
  const size = limit < 2 ** 20 ? `${limit / 2 ** 10} KB` : `${limit / 2 ** 20} MB`;
  return new Problem('too-large', `The body is larger than ${size}, the most that this route takes.`);
}
