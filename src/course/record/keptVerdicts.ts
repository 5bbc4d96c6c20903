import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { GradedHandIn, HandInFile } from '../../grader/grader';
import type { GradeSettings } from '../../grader/settings';
import { TELLING_TIME_MS } from '../../grader/java/sources/copies';
import { packageFile } from '../../support/packageFiles';
import { hashOf } from '../fingerprint';
import type { ClassGrading } from '../gradeSubmissions';

export type ClassGrader = ClassGrading['grader'];

/** The grader's Node code, and all that it may import. */
const GRADING_FOLDERS = ['grader', 'traces', 'rules', 'messages', 'output/formats', 'support'];

/** Everything but the hand-in that a verdict can depend on. */
export function graderVersion({ jobs, ...settings }: GradeSettings, machine: unknown): string {
  const places = [
    ...GRADING_FOLDERS.map((folder) => path.join(__dirname, '..', '..', folder)),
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

/** Answers from `kept`, and adds to it. The latest that was used comes last. The grader's own faults are never kept. */
export function keeping(grader: ClassGrader, version: string, kept: Map<string, GradedHandIn>): ClassGrader {
  return {
    ...grader,
    async grade(files, criteria) {
      const key = hashOf(files, [version, criteria, tellingAges(files)]);
      const graded = kept.get(key) ?? (await grader.grade(files, criteria));
      kept.delete(key);
      if (!graded.hadFault) kept.set(key, graded);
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
