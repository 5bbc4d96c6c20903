import { existsSync } from 'node:fs';
import path from 'node:path';
import { csvReport } from '../output/formats/csv';
import type { Report } from '../output/formats/report';
import type { CsvStyle } from '../support/csv';
import type { TextReader } from '../support/text';
import type { Submission } from './downloads/submission';
import { writeFeedbackZip } from './feedbackZip';
import { readJson, readUsersFile, writeJson, writeWhole } from './files';
import type { ClassMarking } from './markClass';
import type { MarkedClass, MarkedStudent } from './markedClass';
import type { Seen } from './overrides/decide';
import { emptyOverrides, parseOverrides, type OverrideRow } from './overrides/parseOverrides';
import type { Rubric } from './rubric/rubric';

export interface Pages {
  reportPage(marked: MarkedClass): string;
  feedbackPage(student: MarkedStudent, marked: MarkedClass): string;
}

/** What `--out` holds. The overrides are the teacher's, and once that file exists it is only read. */
export class OutputFolder {
  readonly cache: string;
  readonly gradebook: string;
  private readonly overrides: string;
  private readonly seen: string;

  constructor(private readonly folder: string) {
    this.cache = path.join(folder, '.referee', 'verdicts');
    this.seen = path.join(folder, '.referee', 'seen.json');
    this.gradebook = path.join(folder, 'gradebook.csv');
    this.overrides = path.join(folder, 'overrides.csv');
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
    const place = (name: string): string => path.join(this.folder, name);
    if (!existsSync(this.overrides)) writeWhole(this.overrides, emptyOverrides(style));
    writeWhole(place('report.html'), pages.reportPage(marked));
    writeJson(this.seen, seen);
    writeWhole(place('marks.csv'), csvReport(report, style));
    if (gradebook) writeWhole(this.gradebook, gradebook.csv);
    await writeFeedbackZip(place('feedback.zip'), marked.students, submissions, (student) =>
      pages.feedbackPage(student, marked),
    );
    return ['report.html', ...(gradebook ? ['gradebook.csv'] : []), 'feedback.zip', 'marks.csv', 'overrides.csv'];
  }
}
