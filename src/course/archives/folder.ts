import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { isClutter } from '../../support/clutter';
import type { Entry } from './entry';

/** Everything under a folder. Links are not followed, so a hand-in cannot borrow another's files. */
export function listFolder(root: string, subfolder = ''): Entry[] {
  return readdirSync(path.join(root, subfolder))
    .filter((name) => !isClutter(name))
    .flatMap((name): Entry[] => {
      const relative = path.posix.join(subfolder, name);
      const location = path.join(root, relative);
      try {
        const entry = diskEntry(relative, location, lstatSync(location));
        return entry.kind === 'folder' ? [entry, ...listFolder(root, relative)] : [entry];
      } catch (error) {
        return [{ path: relative, kind: 'unlisted', size: 0, read: () => Promise.reject(error as Error) }];
      }
    });
}

export function diskEntry(name: string, location: string, stats: Stats): Entry {
  return {
    path: name.normalize(),
    kind: stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'link',
    size: stats.size,
    modified: stats.mtime,
    read: () => readFile(location),
  };
}
