import { createHash } from 'node:crypto';
import type { HandInFile } from '../grader/grader';
import { isResource } from '../grader/java/sources/fileNames';

/** Of a hand-in's Java alone, as a teacher's stored decisions are tied to it. */
export function fingerprintOf(files: readonly HandInFile[], context?: unknown): string {
  return hashOf(
    files.filter(({ path }) => !isResource(path)),
    context,
  );
}

/** Of the files' names and bytes, and of whatever else matters. */
export function hashOf(files: readonly HandInFile[], context?: unknown): string {
  const hash = createHash('sha256').update(
    JSON.stringify([context, files.map(({ path, bytes }) => [path, bytes.length])]),
  );
  for (const { bytes } of files) hash.update(bytes);
  return hash.digest('hex');
}
