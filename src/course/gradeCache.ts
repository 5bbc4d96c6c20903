import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { GradedHandIn, Grader, HandInFile } from '../grader/grader';
import type { GradeSettings } from '../grader/settings';
import { TELLING_TIME_MS } from '../grader/java/sources/copies';
import { packageFile } from '../support/packageFiles';
import { hashOf } from './fingerprint';
import { readJson, writeJson } from './files';

/** The grader's Node code, and all that it may import. */
const GRADING_FOLDERS = ['grader', 'traces', 'rules', 'output/formats', 'support'];

/** Everything but the hand-in that a verdict can depend on. */
export function graderVersion({ jobs, ...settings }: GradeSettings, machine: unknown): string {
  const places = [
    ...GRADING_FOLDERS.map((folder) => path.join(__dirname, '..', folder)),
    packageFile('java'),
    packageFile('package.json'),
    ...(settings.classpath ?? []),
  ];
  return hashOf([], [settings, machine, places.map((place) => hashOf(filesAt(place)))]);
}

function filesAt(place: string): HandInFile[] {
  const names = statSync(place).isDirectory() ? readdirSync(place, { recursive: true, encoding: 'utf8' }).sort() : [''];
  return names.flatMap((name) => {
    const file = path.join(place, name);
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? [{ path: name, bytes: readFileSync(file) }] : [];
  });
}

/** Keeps each answer in `folder` as it comes. When the grader itself is in trouble it rejects, and nothing is kept. */
export function cachedGrader(grader: Grader, folder: string, version: string): Pick<Grader, 'grade'> {
  return {
    async grade(files, criteria) {
      const file = path.join(folder, `${hashOf(files, [version, criteria, tellingAges(files)])}.json`);
      const kept = readJson<GradedHandIn>(file);
      if (kept) return kept;
      const graded = await grader.grade(files, criteria);
      if (!graded.hadFault) writeJson(file, graded);
      return graded;
    },
  };
}

/** A new download or clone changes every date, and the grader asks only whether one copy is clearly the newer. */
function tellingAges(files: readonly HandInFile[]): unknown {
  const times = files.flatMap(({ modified }) => modified?.getTime() ?? []);
  const oldest = times.reduce((a, b) => Math.min(a, b), Infinity);
  if (times.every((time) => time - oldest <= TELLING_TIME_MS)) return undefined;
  return files.map(({ modified }) => modified && modified.getTime() - oldest);
}
