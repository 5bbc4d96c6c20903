import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { requirementsOf } from '../../src/grader/labs/labs';
import { gradeDownload } from '../../src/services/assignments/command/gradeDownload';
import type { MarkedClass } from '../../src/course/markedClass';
import type { MarkingOptions } from '../../src/course/teachersFiles';
import { takeProcessLock } from '../../src/storage/sqlite/processLock';
import { filesInZip, textsInZip, zipOf, type Files } from '../rig/zips';
import { scratchFolder } from '../support/command';
import { EXTRA, ROLL, SCORE, standInGrade } from './standInGrader';

const WEIGHTS: Record<string, string> = { [ROLL]: '3', [SCORE]: '1', [EXTRA]: '1' };

/** Full marks are 4: 3 for the roll and 1 for the score. The extra adds 1. */
export const RUBRIC = `lab: dice\nrequirements:\n${requirementsOf('dice')
  .map(({ name }) => `  "${name}": ${WEIGHTS[name] ?? 'waived'}\n`)
  .join('')}`;
export const PASS_FAIL = `${RUBRIC}marks: pass/fail\npass: Godkänd\nfail: Underkänd\n`;

interface RunOptions extends Partial<MarkingOptions> {
  /** The text of the file, as is `rubric`. */
  sheet?: string | Buffer;
  seed?: number;
  machine?: string;
  signal?: AbortSignal;
}

/** A teacher's folder, in which `referee grade` runs with a stand-in for the Java grader and for the pages. */
export class Desk {
  readonly root = scratchFolder();

  at(name: string) {
    return path.join(this.root, name);
  }

  write(files: Files, folder = '') {
    for (const [name, content] of Object.entries(files)) {
      const file = this.at(path.join(folder, name));
      mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true });
      if (!name.endsWith('/')) writeFileSync(file, content);
    }
    return this;
  }

  read(name: string) {
    return existsSync(this.at(name)) ? readFileSync(this.at(name), 'utf8') : undefined;
  }

  async gradeZip(files: Files, options?: RunOptions) {
    return this.write({ 'download.zip': await zipOf(files) }).grade(['download.zip'], options);
  }

  async grade(paths: string[], { sheet, seed = 1, machine, signal, ...options }: RunOptions = {}) {
    const { rubric, out } = { rubric: RUBRIC, out: 'marks', ...options };
    this.write({ ...(rubric && { 'rubric.yaml': rubric }), ...(sheet && { 'sheet.csv': sheet }) });
    const grade = jest.fn(standInGrade);
    const outcome = await gradeDownload(
      paths.map((each) => this.at(each)),
      {
        students: 'auto',
        gradebook: sheet && this.at('sheet.csv'),
        ...options,
        rubric: rubric && this.at('rubric.yaml'),
        out: out && this.at(out),
      },
      {
        settings: { choices: [], pointTo: 'lastMover', strict: false, seed, timeoutSeconds: 5, jobs: 2 },
        signal: signal ?? new AbortController().signal,
        openGrader: async () => ({ grade, close: async () => {} }),
        describeMachine: async () => machine,
        pages: { reportPage: JSON.stringify, feedbackPage: (student) => JSON.stringify(student) },
        takeLock: takeProcessLock,
        withProgress: (_, work) => work(() => {}),
      },
    );
    const marked: MarkedClass = JSON.parse(this.read(`${out}/report.html`) ?? '{"students": []}');
    const gradebook = this.read(`${out}/gradebook.csv`);
    const byId = <T>(pick: (student: MarkedClass['students'][number]) => T) =>
      Object.fromEntries(marked.students.map((student) => [student.id, pick(student)]));
    return {
      ...outcome,
      marked,
      gradebook,
      gradings: grade.mock.calls.length,
      names: outcome.report.students.map(({ name }) => name),
      students: byId((student) => student),
      marks: byId(({ mark }) => mark.text),
      looks: byId(({ needsLook }) => needsLook.map(({ message }) => message).join(' ')),
      files: byId(({ sources }) => sources.map((source) => source.path)),
      column: (heading: string, delimiter = ',') =>
        parse<Record<string, string>>(gradebook!, { columns: true, bom: true, delimiter }).map((row) => row[heading]),
      /** The cells of a Canvas gradebook, by the student's id. */
      cells: () => Object.fromEntries(parse(gradebook!, { bom: true, from: 3 }).map((row) => [row[1], row.at(-1)])),
      feedbackFiles: () => filesInZip(this.at(`${out}/feedback.zip`)),
      /** Whose page each file is. */
      feedback: async () =>
        Object.fromEntries(
          Object.entries(await textsInZip(this.at(`${out}/feedback.zip`))).map(([name, page]) => [
            name,
            JSON.parse(page).id,
          ]),
        ),
    };
  }
}
