import { createHash } from 'node:crypto';
import type { HandInFile } from '../grader/grader';

/** Of the files' names and bytes, and of whatever else matters. */
export function fingerprintOf(files: readonly HandInFile[], context?: unknown): string {
  const hash = createHash('sha256').update(
    JSON.stringify([context, files.map(({ path, bytes }) => [path, bytes.length])]),
  );
  for (const { bytes } of files) hash.update(bytes);
  return hash.digest('hex');
}
