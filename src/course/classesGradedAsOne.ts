import path from 'node:path';
import { groupBy } from '../support/groupBy';
import { isZip } from './archives/entry';
import { MOST_VERSIONS } from './downloads/tree';
import type { Submission } from './downloads/submission';
import type { SourceFile } from './markedClass';

interface Graded {
  readonly submission: Submission;
  readonly solvedFolders: readonly string[];
  readonly sources: readonly SourceFile[];
}

/** A warning for each hand-in that may be a class. One student may keep several versions too, so this cannot be known. */
export function classesGradedAsOne(graded: readonly Graded[]): string[] {
  // Among many folders that were each named as a student, a few solutions are more likely versions.
  const isOnlyTyped = graded.filter(({ submission }) => submission.typedPath !== undefined).length === 1;
  return graded.flatMap(({ submission: { student, typedPath }, solvedFolders, sources }) => {
    const opening = `${student.name} was graded as one student, but`;
    if (solvedFolders.length > (isOnlyTyped && typedPath !== undefined ? 1 : MOST_VERSIONS)) {
      const pattern =
        typedPath === undefined || isZip(typedPath) ? '' : `, or run: referee grade ${path.join(typedPath, '*')}/`;
      return `${opening} several of its subfolders hold a solution. For a class, give it with --students subfolders${pattern}`;
    }
    const declared = sources.flatMap(({ text }) => [...new Set(text.match(/(?<=\bclass )(Die|Player|Game)\b/g))]);
    const [name, copies] = [...groupBy(declared, String)].find(([, own]) => own.length > MOST_VERSIONS) ?? [];
    if (!copies) return [];
    return `${opening} it has ${copies.length} classes called ${name}. For a class, give the folder that holds the students, with --students subfolders or files.`;
  });
}
