import { readFileSync } from 'node:fs';
import path from 'node:path';

/** A file that ships in the npm package. Works from `src/` and from `dist/` alike. */
export function packageFile(...segments: string[]): string {
  return path.join(__dirname, '..', '..', ...segments);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string }).version;
}
