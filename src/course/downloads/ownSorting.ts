import path from 'node:path';
import { isArchive, type Entry } from '../archives/entry';
import { byTopName, inside, isWork, wrapperOf } from './tree';

/** What stands for a student where no platform has named them: a folder or a file, by its absolute path. */
export interface Owner {
  readonly location: string;
  readonly entries: readonly Entry[];
  readonly typedPath?: string;
}

/** No student is called this. */
const PROJECT_FOLDER = /^(src|v(ersion)?[ _-]?\d+)$/i;

/** Each subfolder and each archive is a student, and so is the folder itself if Java files lie loose in it. */
export function subfolderOwners(folder: string, entries: readonly Entry[]): Owner[] {
  const loose: Entry[] = [];
  const owners = [...byTopName(entries)].flatMap(([name, own]): Owner[] => {
    const isFile = own[0].path === name && own[0].kind === 'file';
    if (!isFile)
      return [{ location: path.join(folder, name), entries: own[0].kind === 'link' ? own : inside(name, own) }];
    if (isArchive(name)) return [fileOwner(folder, own[0])];
    loose.push(own[0]);
    return [];
  });
  return loose.some(isWork) ? [...owners, { location: folder, entries: loose }] : owners;
}

export function fileOwner(folder: string, file: Entry): Owner {
  return {
    location: path.join(folder, withoutExtension(file.path)),
    entries: [{ ...file, path: path.posix.basename(file.path) }],
  };
}

export function withoutExtension(name: string): string {
  return name.replace(/(\.tar|\.java)?\.[^./\\]+$/i, '');
}

/** A class that was zipped as a folder is one level down. */
export function unwrapped(entries: readonly Entry[]): readonly Entry[] {
  const wrapper = wrapperOf(entries);
  const isAlone = entries.every(
    (entry) => entry.path.split('/', 1)[0] === wrapper || (entry.kind === 'file' && !entry.path.includes('/')),
  );
  return wrapper === undefined || wrapper === 'src' || isArchive(wrapper) || !isAlone
    ? entries
    : inside(wrapper, entries);
}

export function holdsOnlyArchives(entries: readonly Entry[]): boolean {
  const work = entries.filter(isWork);
  return byTopName(work).size > 1 && work.every((entry) => isArchive(entry.path));
}

/** A student's own project has several folders too, but seldom the same file or an archive in each of them. */
export function looksLikeAClass(entries: readonly Entry[]): boolean {
  const work = entries.filter(isWork);
  if (work.some((entry) => !entry.path.includes('/') && !isArchive(entry.path))) return false;
  const holders = byTopName(work);
  if ([...holders.keys()].some((name) => PROJECT_FOLDER.test(name))) return false;
  const namesByHolder = [...holders.values()].map(
    (own) => new Set(own.map((entry) => (isArchive(entry.path) ? 'an archive' : path.posix.basename(entry.path)))),
  );
  const names = namesByHolder.flatMap((own) => [...own]);
  return new Set(names).size < names.length;
}
