import type { IncomingHttpHeaders } from 'node:http';
import { Problem } from '../services/problem';
import { TaskPool } from '../support/taskPool';
import { messageOf } from '../support/userError';
import type * as parseTask from './parseTask';

/** Decoding and parsing more than this would hold up live moves for a tenth of a second. */
export const LARGE_BODY_BYTES = 8 * 2 ** 20;

const pool = new TaskPool<typeof parseTask>('http/parseTask.js', 1, 50);

export async function parseLargeBody(bytes: Buffer, headers: IncomingHttpHeaders): Promise<unknown> {
  const parsed = await pool.run('parse', { bytes, headers }).catch((error: unknown) => {
    if (!messageOf(error).includes('call stack')) throw error;
    throw new Problem('malformed-json', 'The body is nested too deeply.');
  });
  if ('code' in parsed) throw new Problem(parsed.code, parsed.detail);
  return parsed.body;
}
