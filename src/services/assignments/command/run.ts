import { HOW_TO_CHANGE_CODE_PAGE, languageOfFiles } from '../../../course/codePages';
import { openDownload, type Download } from '../../../course/downloads/download';
import type { Pages, TakeLock } from '../../../course/outputFolder';
import type { ClassGrader } from '../../../course/record/keptVerdicts';
import { readTeachersFiles, type MarkingOptions, type TeachersFiles } from '../../../course/teachersFiles';
import type { Grader } from '../../../grader/grader';
import type { GradeSettings, LabName } from '../../../grader/settings';
import type { Report } from '../../../output/formats/report';
import { codePageRemark, type CodePageUse, type TextReader } from '../../../support/text';
import { UserError } from '../../../support/userError';

/** All that a run needs from outside. */
export interface Workshop {
  readonly settings: GradeSettings;
  openGrader(): Promise<Grader>;
  /** What verdicts depend on here, such as the JDK. Asked once the grader is open. */
  describeMachine(): Promise<unknown>;
  readonly pages: Pages;
  readonly takeLock: TakeLock;
  readonly signal: AbortSignal;
  withProgress<T>(total: number, work: (onProgress: (done: number) => void) => Promise<T>): Promise<T>;
}

export interface Outcome {
  readonly report: Report;
  /** Present if the students have marks. */
  readonly summary?: string;
  readonly warnings: readonly string[];
}

/** One `referee grade`. */
export interface Run {
  readonly inputs: Inputs;
  readonly options: MarkingOptions;
  readonly workshop: Workshop;
  readonly grader: ClassGrader;
}

/** The teacher's files and the download. */
export class Inputs {
  private constructor(
    private readonly paths: readonly string[],
    private readonly options: MarkingOptions,
    public files: TeachersFiles,
    public download: Download,
  ) {}

  static async open(paths: readonly string[], options: MarkingOptions): Promise<Inputs> {
    const files = readTeachersFiles(paths, options);
    const download = await openDownload(paths, { ...options, sheet: files.gradebook }, files.reader);
    return new Inputs(paths, options, files, download);
  }

  /** They had to be read before the hand-ins could show their lab. Answers with whether they are now read otherwise. */
  async readFor(lab: LabName | undefined): Promise<boolean> {
    if (this.files.rubric || !this.files.reader.differsFrom(languageOfFiles({ lab }))) return false;
    const { files, download } = await Inputs.open(this.paths, { ...this.options, foundLab: lab });
    this.download.close();
    Object.assign(this, { files, download });
    return true;
  }
}

export function requireChoicesMatched(
  { choices }: GradeSettings,
  graded: readonly { matchedChoices: readonly string[] }[],
): void {
  const unmatched = choices.find((choice) => !graded.some(({ matchedChoices }) => matchedChoices.includes(choice)));
  if (unmatched !== undefined)
    throw new UserError(`--choose ${unmatched}: no hand-in has such a class, file or folder.`);
}

export function codePagesTaken(
  students: readonly { name: string; uses: readonly CodePageUse[] }[],
  ...readers: TextReader[]
): string[] {
  const theirs = students.flatMap(({ name, uses }) => uses.map((use) => ({ ...use, what: `${use.what} (${name})` })));
  return codePageRemark([...readers.flatMap(({ uses }) => uses), ...theirs], HOW_TO_CHANGE_CODE_PAGE);
}
