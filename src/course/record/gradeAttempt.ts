import { worded, type GradedHandIn, type HandInFile } from '../../grader/grader';
import { classNameOf, isResource } from '../../grader/java/sources/fileNames';
import { say } from '../../messages/message';
import { packed, unpacked, type Packed } from '../../support/packed';
import { clippedList } from '../../support/words';
import { fromStored, type StoredFiles } from '../archives/storedFiles';
import type { Unpacked } from '../archives/unpack';
import { hashOf } from '../fingerprint';
import { gradeUnpacked, type GradedSubmission } from '../gradeSubmissions';
import type { SourceFile } from '../markedClass';
import { criteriaOf, type Rubric } from '../rubric/rubric';
import { keeping, type ClassGrader } from './keptVerdicts';
import type { AttemptReport } from './studentRecord';

/** Enough for a rubric to be changed and changed back, with an attempt that is graded both alone and not. */
const KEPT_VERDICTS = 6;
const NAMED_FILES = 10;
const DECLARED = /\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu;

export type Verdicts = Packed<[key: string, answer: GradedHandIn][]>;

export interface AttemptOrder {
  readonly files: Packed<StoredFiles>;
  /** Those of the student's earlier attempts, the latest first. */
  readonly earlier: readonly Packed<StoredFiles>[];
  readonly verdicts?: Verdicts;
  readonly rubric: Rubric;
}

export interface GradedAttempt {
  readonly report: Packed<AttemptReport>;
  readonly sources: Packed<readonly SourceFile[]>;
  readonly verdicts?: Verdicts;
  /** The rubric's `termsOf`. */
  readonly terms: string;
  /** The grader's version. Absent if it was at fault, so that it is asked again. */
  readonly grader?: string;
}

/** All of a rubric that an attempt's report depends on. Only a change in its criteria runs any Java. */
export function termsOf(rubric: Rubric): string {
  return hashOf([], [criteriaOf(rubric), rubric.language, rubric.hints]);
}

export async function gradeAttempt(order: AttemptOrder, grader: ClassGrader, version: string): Promise<GradedAttempt> {
  const { rubric } = order;
  const kept = new Map(order.verdicts && unpacked(order.verdicts));
  const grading = { grader: keeping(grader, version, kept), criteria: criteriaOf(rubric), language: rubric.language };
  const own = fromStored(unpacked(order.files));
  const alone = await gradeUnpacked(own, grading);
  const lacking = lackingFiles(own, order.earlier);
  const together = lacking.length > 0 ? await gradeUnpacked(joined(own, lacking), grading) : undefined;
  const graded = together && isHelped(alone, together) ? together : alone;
  const { matchedChoices, solvedFolders, reader, sources } = graded;
  return {
    report: packed({ ...worded(graded, rubric), matchedChoices, solvedFolders, codePages: reader.uses }),
    sources: packed(sources),
    verdicts: packed([...kept].slice(-KEPT_VERDICTS)),
    terms: termsOf(rubric),
    grader: alone.hadFault || together?.hadFault ? undefined : version,
  };
}

/** The latest copy of each file whose class this attempt does not have, under any name. */
function lackingFiles(own: Unpacked, earlier: AttemptOrder['earlier']): HandInFile[] {
  // The new work is in something that could not be read, and the old must not be marked in its place.
  if (own.files.length === 0 && own.holdsProgram) return [];
  const present = new Set(own.files.flatMap(classesIn));
  return earlier.flatMap((attempt) => {
    const lacking = fromStored(unpacked(attempt)).files.filter(({ path }) => !present.has(nameOf(path)));
    for (const name of lacking.flatMap(classesIn)) present.add(name);
    return lacking;
  });
}

function classesIn({ path, bytes }: HandInFile): string[] {
  const declared = isResource(path) ? [] : [...String(bytes).matchAll(DECLARED)];
  return [nameOf(path), ...declared.map(([, name = '']) => name)];
}

/** The same for src/Die.java and Die-1.java. */
function nameOf(path: string): string {
  return isResource(path) ? path.slice(path.lastIndexOf('/') + 1) : classNameOf(path);
}

function joined(own: Unpacked, lacking: readonly HandInFile[]): Unpacked {
  const paths = lacking.map(({ path }) => path);
  const files = clippedList(paths, NAMED_FILES);
  const completed = (some: readonly HandInFile[]): HandInFile[] =>
    [...some, ...lacking].sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    ...own,
    holdsProgram: true,
    files: completed(own.files),
    otherwise: own.otherwise && completed(own.otherwise),
    notes: [say('handIn.withEarlier', { files, count: paths.length }), ...own.notes],
  };
}

/** A file may also be lacking because the student has thrown it away. It then changes nothing, or does harm. */
function isHelped(alone: GradedSubmission, together: GradedSubmission): boolean {
  const statuses = ({ verdicts }: GradedSubmission): string[] => verdicts.map(({ status }) => status);
  const passes = (graded: GradedSubmission): number => statuses(graded).filter((status) => status === 'pass').length;
  return passes(together) >= passes(alone) && statuses(together).join() !== statuses(alone).join();
}
