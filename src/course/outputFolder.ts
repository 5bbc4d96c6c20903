import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { csvReport } from '../output/formats/csv';
import type { Report } from '../output/formats/report';
import type { CsvStyle } from '../support/csv';
import { createPrivateFolder, makePrivate } from '../support/privateFiles';
import { isInside, isSamePlace } from '../support/samePlace';
import type { TextReader } from '../support/text';
import { UserError } from '../support/userError';
import type { Submission } from './downloads/submission';
import { writeFeedbackZip } from './feedbackZip';
import { readJson, readUsersFile, writeError, writeJson, writeWhole } from './files';
import type { ClassMarking } from './markClass';
import type { MarkedClass, MarkedStudent } from './markedClass';
import type { Seen } from './overrides/decide';
import { emptyOverrides, parseOverrides, type OverrideRow } from './overrides/parseOverrides';
import type { Rubric } from './rubric/rubric';
import { RESULTS, WrittenFiles } from './writtenFiles';

const STATE = '.referee';
const OWN_NAMES = [...RESULTS, 'feedback.zip.part', 'overrides.csv', STATE];

export interface Lock {
  close(): unknown;
}

/** Keeps other processes from `what` until it is closed, or this process ends. */
export type TakeLock = (lockFile: string, what: string) => Lock;

export function isOutputFolder(folder: string): boolean {
  return existsSync(path.join(folder, STATE));
}

export interface Pages {
  reportPage(marked: MarkedClass): string;
  feedbackPage(student: MarkedStudent, marked: MarkedClass): string;
}

/** What `--out` holds. The overrides are the teacher's, and once that file exists it is only read. */
export class OutputFolder {
  readonly cache: string;
  readonly gradebook: string;
  private readonly overrides: string;
  private readonly state: string;
  private readonly seen: string;
  private readonly written: WrittenFiles;

  constructor(private readonly folder: string) {
    this.state = path.join(folder, STATE);
    this.cache = path.join(this.state, 'verdicts');
    this.seen = path.join(this.state, 'seen.json');
    this.gradebook = path.join(folder, 'gradebook.csv');
    this.overrides = path.join(folder, 'overrides.csv');
    this.written = new WrittenFiles(folder, path.join(this.state, 'written.json'), this.seen);
  }

  /** For a file that the teacher has named, as an input or for a report. */
  requireNotOwn(file: string): void {
    if (isInside(file, this.state) || OWN_NAMES.some((name) => isSamePlace(file, path.join(this.folder, name)))) {
      throw new UserError(
        `${file} is one of the output folder's own files, and would be overwritten. Use another place.`,
      );
    }
  }

  /** Takes the folder for one run, and makes it private. */
  claim(takeLock: TakeLock, withGradebook: boolean): Lock {
    try {
      createPrivateFolder(this.state);
    } catch (error) {
      throw writeError(this.folder, error);
    }
    const lock = takeLock(path.join(this.state, 'lock'), this.folder);
    try {
      this.requireReplaceable(withGradebook);
      this.makePrivate();
      return lock;
    } catch (error) {
      lock.close();
      throw error;
    }
  }

  readOverrides(rubric: Rubric, reader: TextReader): OverrideRow[] {
    if (!existsSync(this.overrides)) return [];
    return parseOverrides(reader.text(readUsersFile(this.overrides), this.overrides), this.overrides, rubric);
  }

  readSeen(): Seen | undefined {
    return readJson<Seen>(this.seen);
  }

  /** Answers with the names of what the folder then holds. */
  async write(
    { marked, gradebook, seen }: ClassMarking,
    report: Report,
    submissions: readonly Submission[],
    { pages, style }: { pages: Pages; style: CsvStyle },
  ): Promise<string[]> {
    // Again, as the teacher may have saved a file while the class was graded.
    const names = this.requireReplaceable(gradebook !== undefined);
    if (!existsSync(this.overrides)) writeWhole(this.overrides, emptyOverrides(style));
    await this.written.write('report.html', (file) => writeWhole(file, pages.reportPage(marked)));
    writeJson(this.seen, seen);
    await this.written.write('marks.csv', (file) => writeWhole(file, csvReport(report, style)));
    if (gradebook) await this.written.write('gradebook.csv', (file) => writeWhole(file, gradebook.csv));
    await this.written.write('feedback.zip', (file) =>
      writeFeedbackZip(file, marked.students, submissions, (student) => pages.feedbackPage(student, marked)),
    );
    return [...names, 'overrides.csv'];
  }

  /** Answers with the names that a run replaces. */
  private requireReplaceable(withGradebook: boolean): string[] {
    const names = RESULTS.filter((name) => withGradebook || name !== 'gradebook.csv');
    for (const name of names) this.written.requireReplaceable(name);
    return names;
  }

  /** A folder that also holds other things, such as the teacher's home, keeps its own rights. */
  private makePrivate(): void {
    const kept = readdirSync(this.state, { recursive: true, encoding: 'utf8' }).map((name) => path.join(STATE, name));
    for (const name of [...OWN_NAMES, ...kept]) makePrivate(path.join(this.folder, name));
    if (readdirSync(this.folder).every((name) => OWN_NAMES.includes(name))) makePrivate(this.folder);
  }
}
