import type { DownloadLayout } from '../../contract/assignments';
import { entryOf, isArchive } from '../../course/archives/entry';
import { HOW_TO_CHANGE_CODE_PAGE, languageOfFiles } from '../../course/codePages';
import { openDownload, type DownloadOptions } from '../../course/downloads/download';
import type { Clues } from '../../course/downloads/layout';
import type { SentFile, Source } from '../../course/downloads/openGiven';
import { recognise } from '../../course/downloads/recognise';
import type { Platform } from '../../course/markedClass';
import { arrivalOf, workIn, type Arrival, type Work } from '../../course/record/arrival';
import type { Rubric } from '../../course/rubric/rubric';
import { word } from '../../messages/wording';
import { codePageRemark, TextReader } from '../../support/text';
import { UserError } from '../../support/userError';
import { grouped } from '../../support/words';
import { unpackUpload } from '../handIns/source';
import { Problem } from '../problem';
import { MAX_STUDENTS } from './limits';
import { openSheet, type SheetFile } from './paperwork';

const MEGABYTE = 2 ** 20;
const MAX_UNZIPPED_MEGABYTES = 1000;
const MAX_JAVA_MEGABYTES = 200;

/** A download whose hand-ins have been read. */
export interface ReadDownload {
  readonly platform: Platform;
  readonly arrivals: readonly Arrival[];
  readonly warnings: readonly string[];
}

export interface SentDownload {
  readonly files: readonly SentFile[];
  readonly students: DownloadLayout;
  /** Picks among several assignments in the download. */
  readonly assignment?: string;
  readonly rubric: Rubric;
  readonly sheet?: SheetFile;
}

export async function readDownload({
  files,
  students,
  assignment,
  rubric,
  sheet,
}: SentDownload): Promise<ReadDownload> {
  const language = languageOfFiles(rubric);
  const reader = new TextReader(language);
  // `out` and `gradebook` are the command's signs that a class is meant.
  const options = { students, assignment, out: '', gradebook: '', sheet: sheet && openSheet(sheet, rubric) };
  const download = await openDownload(await sourcesOf(files, options, reader), options, reader);
  try {
    const { platform, submissions, isClass, warnings } = download;
    if (!isClass && files.length === 1) {
      throw new UserError(
        "This is no platform's download, and seems to be one student's work. Attach it to that student, as an attempt. For a class that you have sorted yourself, say what one student is with --students.",
      );
    }
    if (submissions.length > MAX_STUDENTS) throw tooLarge(`${grouped(MAX_STUDENTS)} hand-ins`);
    const unzipped = submissions.flatMap(({ entries }) => entries).reduce((sum, { size }) => sum + size, 0);
    if (unzipped > MAX_UNZIPPED_MEGABYTES * MEGABYTE)
      throw tooLarge(`${grouped(MAX_UNZIPPED_MEGABYTES)} MB when unzipped`);
    const arrivals: Arrival[] = [];
    let javaBytes = 0;
    for (const submission of submissions) {
      const arrival = await arrivalOf(submission, language);
      arrivals.push(arrival);
      if ((javaBytes += arrival.bytes) > MAX_JAVA_MEGABYTES * MEGABYTE)
        throw tooLarge(`${MAX_JAVA_MEGABYTES} MB of Java`);
    }
    const uses = [...reader.uses, ...arrivals.flatMap(({ codePages }) => codePages)];
    return { platform, arrivals, warnings: [...warnings, ...codePageRemark(uses, HOW_TO_CHANGE_CODE_PAGE)] };
  } finally {
    download.close();
  }
}

/** A browser may have unzipped the download, and its files are then no students of their own. */
async function sourcesOf(
  files: readonly SentFile[],
  { students, sheet }: DownloadOptions & Clues,
  reader: TextReader,
): Promise<readonly Source[]> {
  if (files.length === 1) return files;
  const entries = files.map(({ name, bytes }) => entryOf(name.replaceAll('\\', '/').normalize(), Buffer.from(bytes)));
  const folder = [{ name: 'The form', entries }];
  if (await recognise(entries, reader, { sheet })) return folder;
  const loose = files.find(({ name }) => !isArchive(name));
  if (!loose) return files;
  if (students !== 'auto') return folder;
  throw new UserError(
    `These files are no platform's download, and ${loose.name} is no zip. Attach one student's work to that student. For a class that you have sorted yourself, say what one student is with --students.`,
  );
}

/** One student's work. The sender is there to be told, so work that cannot be graded is not taken. */
export async function readWork({ files, rubric }: Pick<SentDownload, 'files' | 'rubric'>): Promise<Work> {
  const found = await unpackUpload({ upload: files, language: languageOfFiles(rubric) });
  if (found.files.length > 0) return workIn(found, []);
  throw new UserError(found.problems.map((problem) => word(problem, rubric)).join(' ') || 'There is no .java file.');
}

function tooLarge(most: string): Problem {
  return new Problem('too-large', `The download has more than ${most}. Send it in parts.`);
}
