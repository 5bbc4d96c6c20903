import path from 'node:path';
import { groupBy } from '../support/groupBy';
import { isZip } from './archives/entry';
import type { GradedSubmission } from './gradeSubmissions';

/** A student may keep a Die and a Player for each of the three games. */
const MOST_COPIES = 3;

/** A warning, if the only hand-in may be a class. One student may keep several versions too, so this cannot be known. */
export function classGradedAsOne(
  [only, ...others]: readonly GradedSubmission[],
  [given = '']: readonly string[],
): string[] {
  if (!only || others.length > 0) return [];
  const opening = `${only.submission.student.name} was graded as one student, but`;
  if (only.solvedFolders.length > 1) {
    const pattern = isZip(given) ? '' : `, or run: referee grade ${path.join(given, '*')}/`;
    return [`${opening} several of its subfolders hold a solution. For a class, add --students subfolders${pattern}`];
  }
  const declared = only.sources.flatMap(({ text }) => [...new Set(text.match(/(?<=\bclass )(Die|Player|Game)\b/g))]);
  const [name, copies] = [...groupBy(declared, String)].find(([, own]) => own.length > MOST_COPIES) ?? [];
  if (!copies) return [];
  return [
    `${opening} it has ${copies.length} classes called ${name}. For a class, give the folder that holds the students, with --students subfolders or files.`,
  ];
}
