import path from 'node:path';

/** The last part of each absolute path, or as many parts as it takes to tell them apart, as in anna/src and bo/src. */
export function studentNames(paths: readonly string[]): string[] {
  const distinct = new Set(paths).size;
  for (let parts = 1; ; parts++) {
    const names = paths.map((each) => each.split(path.sep).slice(-parts).join('/'));
    if (new Set(names).size === distinct) return names;
  }
}
