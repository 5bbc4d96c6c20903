import { readlinkSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import path from 'node:path';

const MOST_LINKS = 40;

/** Where a write to `file` would land, past every link, whether or not anything is there yet. */
export function realPlace(file: string, links = 0): string {
  const real = unlessItFails(() => realpathSync.native(file));
  if (real !== undefined || path.dirname(file) === file) return real ?? file;
  const folder = realPlace(path.dirname(file), links);
  const target = links < MOST_LINKS ? unlessItFails(() => readlinkSync(file)) : undefined;
  return target ? realPlace(path.resolve(folder, target), links + 1) : path.join(folder, path.basename(file));
}

export function isSamePlace(a: string, b: string): boolean {
  const [first, second] = [statsOf(a), statsOf(b)];
  // Some network disks give every file the number 0.
  if (first?.ino && second?.ino) return first.ino === second.ino && first.dev === second.dev;
  if (Boolean(first) !== Boolean(second)) return false;
  // macOS and Windows will take two names that differ only in case for one file.
  return realPlace(a).normalize().toLowerCase() === realPlace(b).normalize().toLowerCase();
}

/** Whether `file` is somewhere below `folder`. */
export function isInside(file: string, folder: string): boolean {
  for (let place = realPlace(file); place !== path.dirname(place); place = path.dirname(place)) {
    if (isSamePlace(path.dirname(place), folder)) return true;
  }
  return false;
}

/** Undefined for whatever cannot be reached. */
export function statsOf(file: string): BigIntStats | undefined {
  return unlessItFails(() => statSync(file, { bigint: true }));
}

function unlessItFails<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
