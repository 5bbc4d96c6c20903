import { accessSync, constants, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const UNUSED_LIMIT_MS = 30 * 24 * 3600 * 1000;
const WRITABLE_BY_OTHERS = 0o022;

export interface HarnessCache {
  readonly folder: string;
  /** False if it goes with this run. */
  readonly isKept: boolean;
}

/** The user's cache folder. Where it cannot be written, or others could put code in it, a temporary one. */
export function openHarnessCache(): HarnessCache {
  try {
    const folder = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'tabletop-referee');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    const { uid, mode } = statSync(folder);
    if (!process.getuid || (uid === process.getuid() && (mode & WRITABLE_BY_OTHERS) === 0)) {
      return { folder: realpathSync(folder), isKept: true };
    }
  } catch {
    // As for a service account without a home.
  }
  return { folder: realpathSync(mkdtempSync(path.join(os.tmpdir(), 'referee-harness-'))), isKept: false };
}

/** Removes what earlier versions and JDKs left. */
export function prune({ folder }: HarnessCache): void {
  for (const name of readdirSync(folder).filter((entry) => entry.startsWith('harness-'))) {
    const entry = path.join(folder, name);
    const used = statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (used < Date.now() - UNUSED_LIMIT_MS) rmSync(entry, { recursive: true, force: true });
  }
}
