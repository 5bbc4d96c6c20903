import { isSourceFile } from '../../grader/java/sources/fileNames';
import { groupBy } from '../../support/groupBy';
import { isArchive, type Entry } from '../archives/entry';

/** A student may keep a Die and a Player for each of the three games. */
export const MOST_VERSIONS = 3;

/** Whether the entry is, or may hold, a student's program. */
export function isWork({ kind, path }: Entry): boolean {
  return kind === 'file' && (isSourceFile(path) || isArchive(path));
}

/** The entries by the first part of their paths. */
export function byTopName(entries: readonly Entry[]): Map<string, [Entry, ...Entry[]]> {
  return groupBy(entries, ({ path }) => path.split('/', 1)[0]);
}

export function inside(folder: string, entries: readonly Entry[]): Entry[] {
  const prefix = `${folder}/`;
  return entries.flatMap((entry) =>
    entry.path.startsWith(prefix) ? [{ ...entry, path: entry.path.slice(prefix.length) }] : [],
  );
}

/** The folder or archive that holds all of the work, if there is one. */
export function wrapperOf(entries: readonly Entry[]): string | undefined {
  const [only, ...others] = byTopName(entries.filter(isWork)).keys();
  return others.length === 0 && only !== undefined && !isSourceFile(only) ? only : undefined;
}
