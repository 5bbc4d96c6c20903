import { createWriteStream, existsSync, readdirSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { csvReport } from '../output/formats/csv';
import type { Report } from '../output/formats/report';
import type { CsvStyle } from '../support/csv';
import { createPrivateFolder, makePrivate, PRIVATE_FILE } from '../support/privateFiles';
import { isInside, isSamePlace } from '../support/samePlace';
import type { TextReader } from '../support/text';
import { UserError } from '../support/userError';
import { readUsersFile, writeError, writeWhole } from './files';
import { zipFeedback } from './handBack/zipFeedback';
import type { MarkedClass, MarkedStudent } from './markedClass';
import { emptyOverrides, parseOverrides, type OverrideRow } from './overrides/parseOverrides';
import type { ClassMarking } from './record/classMarking';
import { ReleasedFolder } from './releasedFolder';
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
  /** The SQLite file of the folder's one assignment. */
  readonly database: string;
  readonly released: ReleasedFolder;
  readonly gradebook: string;
  private readonly overrides: string;
  private readonly state: string;
  private readonly written: WrittenFiles;

  constructor(readonly folder: string) {
    this.state = path.join(folder, STATE);
    this.database = path.join(this.state, 'assignment.db');
    this.released = new ReleasedFolder(folder, this.state);
    this.gradebook = path.join(folder, 'gradebook.csv');
    this.overrides = path.join(folder, 'overrides.csv');
    this.written = new WrittenFiles(folder, path.join(this.state, 'written.json'), this.released.seenFile);
  }

  /** For a file that the teacher has named, as an input or for a report. */
  requireNotOwn(file: string): void {
    if (isInside(file, this.state) || OWN_NAMES.some((name) => isSamePlace(file, path.join(this.folder, name)))) {
      throw new UserError(
        `${file} is one of the output folder's own files, and would be overwritten. Use another place.`,
      );
    }
  }

  /** Keeps other runs and reviews from the folder. */
  lock(takeLock: TakeLock): Lock {
    return takeLock(path.join(this.state, 'lock'), this.folder);
  }

  /** Takes the folder for one run, and makes it private. */
  claim(takeLock: TakeLock, withGradebook: boolean): Lock {
    try {
      createPrivateFolder(this.state);
    } catch (error) {
      throw writeError(this.folder, error);
    }
    const lock = this.lock(takeLock);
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

  /** Answers with the names of what the folder then holds. */
  async write(
    { marked, gradebook, deliveries }: ClassMarking,
    report: Report,
    { pages, style }: { pages: Pages; style: CsvStyle },
  ): Promise<string[]> {
    // Again, as the teacher may have saved a file while the class was graded.
    const names = this.requireReplaceable(gradebook !== undefined);
    if (!existsSync(this.overrides)) writeWhole(this.overrides, emptyOverrides(style));
    await this.written.write('report.html', (file) => writeWhole(file, pages.reportPage(marked)));
    await this.written.write('marks.csv', (file) => writeWhole(file, csvReport(report, style)));
    if (gradebook) await this.written.write('gradebook.csv', (file) => writeWhole(file, gradebook.csv));
    await this.written.write('feedback.zip', (file) =>
      writeStream(
        file,
        zipFeedback(deliveries, (student) => pages.feedbackPage(student, marked)),
      ),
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

async function writeStream(file: string, content: Readable): Promise<void> {
  try {
    await pipeline(content, createWriteStream(`${file}.part`, { mode: PRIVATE_FILE }));
    await rename(`${file}.part`, file);
  } catch (error) {
    throw writeError(file, error);
  }
}
