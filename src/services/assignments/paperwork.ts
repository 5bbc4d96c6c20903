// The work on a whole class that takes too long for the request thread. The service runs it on a thread of its own.
import { buffer } from 'node:stream/consumers';
import type { PairView, UploadView } from '../../contract/marking';
import { languageOfFiles, namingCodePage } from '../../course/codePages';
import { fillGradebook } from '../../course/gradebook/fillGradebook';
import { isRenumbered } from '../../course/gradebook/moodleRows';
import { readGradebook, type Gradebook } from '../../course/gradebook/readGradebook';
import { unreachedLine, uploadSteps } from '../../course/handBack/uploadSteps';
import { zipFeedback } from '../../course/handBack/zipFeedback';
import { hashOf } from '../../course/fingerprint';
import type { MarkedClass, Platform } from '../../course/markedClass';
import { classMarking, type ClassMarking } from '../../course/record/classMarking';
import { placeClass, placeMembers, type Member, type Placing } from '../../course/record/placeClass';
import type { Rubric } from '../../course/rubric/rubric';
import { classReport } from '../../output/formats/classReport';
import { csvReport } from '../../output/formats/csv';
import type { Report } from '../../output/formats/report';
import { feedbackPage } from '../../output/html/feedbackPage';
import type { Feedback } from '../../output/html/pageData';
import { pairsAmong, reportPage } from '../../output/html/reportPage';
import type { StoredStudent } from '../../storage/studentRows';
import type { CsvStyle } from '../../support/csv';
import { TextReader } from '../../support/text';
import { otherAssignment } from './refusals';
import { recordOf, type SheetDetails } from './stored';

export interface SheetFile extends Pick<SheetDetails, 'file' | 'asked'> {
  readonly bytes: Uint8Array;
  /** If it is the stored one. */
  readonly hash?: string;
}

export interface StoredClass {
  readonly title: string;
  readonly platform: Platform;
  readonly rubric: Rubric;
  /** False if it is the lab's default. */
  readonly isRubricGiven: boolean;
  readonly sheet?: SheetFile;
  /** In the order to show them in. */
  readonly students: readonly StoredStudent[];
  /** The ids of those to hand back to, unless it is everyone. */
  readonly only?: readonly string[];
  readonly warnings: readonly string[];
}

export type FileName = 'gradebook.csv' | 'marks.csv' | 'feedback.zip' | 'report.html';

export interface WrittenFile {
  readonly bytes: Uint8Array;
  /** Of the gradebook. */
  readonly cells?: NonNullable<ClassMarking['gradebook']>['cells'];
}

export function openSheet({ bytes, file, asked }: SheetFile, rubric: Rubric): Gradebook {
  const reader = new TextReader(languageOfFiles(rubric));
  return namingCodePage(reader, () => readGradebook(Buffer.from(bytes), file, reader, asked));
}

/** Refuses one that cannot be read, cannot take the rubric's marks, or is not of the same assignment as `earlier`. */
export function describeSheet(given: { sheet: SheetFile; rubric: Rubric; earlier?: SheetFile }): SheetDetails {
  const { sheet, rubric, earlier } = given;
  const gradebook = openSheet(sheet, rubric);
  const { platform, table, column, students } = gradebook;
  if (earlier && platform === 'Moodle' && isRenumbered(openSheet(earlier, rubric).students, students))
    throw otherAssignment('The students have other participant numbers than in the earlier sheet.');
  gradebook.cellWriter(rubric.scale);
  const view = { platform, column: table.header[column]?.trim() ?? '', students: students.length, warnings: [] };
  return { ...view, file: sheet.file, asked: sheet.asked, hash: sheet.hash ?? sheetHash(sheet.bytes) };
}

/** The sheet without these rows, how many students it still has, and what the rows called theirs. */
export function cutRows({ sheet, rubric, rowIds }: { sheet: SheetFile; rubric: Rubric; rowIds: readonly string[] }): {
  bytes: Uint8Array;
  students: number;
  names: string[];
} {
  const gradebook = openSheet(sheet, rubric);
  const rows = gradebook.students.filter(({ id }) => rowIds.includes(id));
  return {
    bytes: Buffer.from(gradebook.without(rows)),
    students: gradebook.students.length - rows.length,
    names: rows.flatMap(({ id, name, aliases }) => [id, name, ...aliases]),
  };
}

export function sheetHash(bytes: Uint8Array): string {
  return hashOf([{ path: '', bytes: Buffer.from(bytes) }]).slice(0, 16);
}

export function place(input: {
  members: readonly Member[];
  platform: Platform;
  rubric: Rubric;
  sheet: SheetFile & Pick<SheetDetails, 'hash'>;
  version: number;
}): { placings: Map<string, Placing>; warnings: string[] } {
  const { members, platform, rubric, sheet, version } = input;
  const gradebook = openSheet(sheet, rubric);
  const placed = placeMembers(members, platform, gradebook);
  return {
    placings: placeClass(members, placed, { gradebook, hash: sheet.hash, version }),
    warnings: [...fillGradebook(gradebook, [], placed, rubric.scale).warnings],
  };
}

export function markStoredClass(stored: StoredClass): ClassMarking & { report: Report } {
  const { rubric, sheet, students, isRubricGiven } = stored;
  const records = students.map((student) => recordOf(student, rubric));
  const marking = classMarking({ ...stored, gradebook: sheet && openSheet(sheet, rubric), students: records });
  const isDecided = marking.marked.students.some(({ mark, results }) =>
    [mark, ...results].some(({ override }) => override),
  );
  return { ...marking, report: classReport(marking.marked, { weighted: isRubricGiven || isDecided }) };
}

export async function writeFile({
  name,
  stored,
  style,
}: {
  name: FileName;
  stored: StoredClass;
  style: CsvStyle;
}): Promise<WrittenFile> {
  const { marked, gradebook, deliveries, report } = markStoredClass(stored);
  if (name === 'gradebook.csv') return { bytes: Buffer.from(gradebook?.csv ?? ''), cells: gradebook?.cells };
  if (name === 'marks.csv') return { bytes: Buffer.from(csvReport(report, style)) };
  if (name === 'report.html') return { bytes: Buffer.from(reportPage(marked)) };
  return { bytes: await buffer(zipFeedback(deliveries, (student) => feedbackPage(student, marked))) };
}

export function writeFeedback({ student, title }: { student: Feedback } & Pick<MarkedClass, 'title'>): string {
  return feedbackPage(student, { title });
}

export function describeUpload(stored: StoredClass): UploadView {
  const marking = markStoredClass(stored);
  const { unreached, gradebook } = marking;
  return {
    steps: uploadSteps(marking),
    unreached: unreached.map(unreachedLine),
    warnings: [...(gradebook?.warnings ?? [])],
  };
}

export function findPairs(stored: StoredClass): PairView[] {
  const { students } = markStoredClass(stored).marked;
  return pairsAmong(students).map((pair) => ({
    students: pair.students.map((position) => students[position]?.id ?? ''),
    shares: [...pair.shares],
  }));
}
