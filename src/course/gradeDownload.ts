import { existsSync } from 'node:fs';
import { worded, type Grader } from '../grader/grader';
import type { GradeSettings } from '../grader/settings';
import type { Report } from '../output/formats/report';
import { codePageRemark, TextReader } from '../support/text';
import { UserError } from '../support/userError';
import { classesGradedAsOne } from './classesGradedAsOne';
import { classReport } from '../output/formats/classReport';
import { classSummary, uploadSummary } from './classSummary';
import { HOW_TO_CHANGE_CODE_PAGE, languageOfFiles } from './codePages';
import { openDownload, type Download } from './downloads/download';
import { cachedGrader, graderVersion } from './gradeCache';
import { gradeSubmissions, type GradedSubmission } from './gradeSubmissions';
import { markClass } from './markClass';
import type { Lock, Pages, TakeLock } from './outputFolder';
import { requireSoundTests } from './rubric/requireSoundTests';
import { criteriaOf, defaultRubric } from './rubric/rubric';
import { readTeachersFiles, type MarkingOptions, type TeachersFiles } from './teachersFiles';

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

/** The whole of `referee grade`: from the paths given to the report and the output folder. */
export async function gradeDownload(
  paths: readonly string[],
  options: MarkingOptions,
  workshop: Workshop,
): Promise<Outcome> {
  const files = readTeachersFiles(paths, options);
  const download = await openDownload(paths, { ...options, sheet: files.gradebook }, files.reader);
  let lock: Lock | undefined;
  try {
    requireOnePlatform(download, files);
    // The second pass below runs under the first one's lock.
    if (!options.foundLab) lock = files.output?.claim(workshop.takeLock, files.gradebook !== undefined);
    const wantsMarks = download.isClass || options.rubric !== undefined || files.output !== undefined;
    const graded = await gradeAll(download, files, wantsMarks, workshop);
    const foundLab = graded[0]?.lab;
    // The sheet and the download's names had to be read before the hand-ins could show their lab.
    if (!files.rubric && !options.foundLab && files.reader.differsFrom(languageOfFiles({ lab: foundLab }))) {
      return await gradeDownload(paths, { ...options, foundLab }, workshop);
    }
    const unsorted = graded.filter(({ submission }) => download.platform === 'folders' || submission.typedPath);
    const warned = { ...download, warnings: [...classesGradedAsOne(unsorted), ...download.warnings] };
    return wantsMarks
      ? await mark(graded, warned, files, options, workshop.pages)
      : unmarked(graded, warned, files.reader);
  } finally {
    lock?.close();
    download.close();
  }
}

function requireOnePlatform({ platform }: Download, { gradebook }: TeachersFiles): void {
  if (gradebook && ['Canvas', 'Moodle'].includes(platform) && platform !== gradebook.platform) {
    throw new UserError(`The download is from ${platform}, but ${gradebook.table.file} is from ${gradebook.platform}.`);
  }
}

async function gradeAll(
  { submissions }: Download,
  { rubric, output }: TeachersFiles,
  oneLab: boolean,
  workshop: Workshop,
): Promise<GradedSubmission[]> {
  const { settings, signal } = workshop;
  const opened = await workshop.openGrader();
  try {
    if (rubric) await requireSoundTests(rubric, opened);
    const grader = output
      ? cachedGrader(opened, output.cache, graderVersion(settings, await workshop.describeMachine()))
      : opened;
    const criteria = rubric ? criteriaOf(rubric) : {};
    // One more than the grader works on, so that the next hand-in is unpacked meanwhile.
    const grading = { grader, jobs: settings.jobs + 1, criteria, language: rubric?.language, oneLab, signal };
    // Newcomers go first, so that Java starts while the kept verdicts are read.
    const known = new Set(output?.readSeen()?.students);
    const queue = submissions.toSorted((a, b) => Number(known.has(a.student.id)) - Number(known.has(b.student.id)));
    const graded = await workshop.withProgress(queue.length, (onProgress) =>
      gradeSubmissions(queue, { ...grading, onProgress }),
    );
    const unmatched = settings.choices.find((choice) => !graded.some((each) => each.matchedChoices.includes(choice)));
    if (unmatched !== undefined)
      throw new UserError(`--choose ${unmatched}: no hand-in has such a class, file or folder.`);
    const bySubmission = new Map(graded.map((each) => [each.submission, each]));
    return submissions.flatMap((submission) => bySubmission.get(submission) ?? []);
  } finally {
    await opened.close();
  }
}

function unmarked(graded: readonly GradedSubmission[], { warnings }: Download, reader: TextReader): Outcome {
  const students = graded.map((each) => {
    const { results, notes } = worded(each);
    return { name: each.submission.student.name, results, notes };
  });
  return {
    report: { students },
    warnings: [...warnings, ...codePagesTaken(graded, reader)],
  };
}

function codePagesTaken(graded: readonly GradedSubmission[], ...readers: TextReader[]): string[] {
  const students = graded.flatMap(({ reader, submission }) =>
    reader.uses.map((use) => ({ ...use, what: `${use.what} (${submission.student.name})` })),
  );
  return codePageRemark([...readers.flatMap(({ uses }) => uses), ...students], HOW_TO_CHANGE_CODE_PAGE);
}

async function mark(
  graded: readonly GradedSubmission[],
  download: Download,
  { rubric: given, gradebook, output, reader }: TeachersFiles,
  options: MarkingOptions,
  pages: Pages,
): Promise<Outcome> {
  const lab = graded[0]?.lab;
  if (!lab) {
    const { report, warnings } = unmarked(graded, download, reader);
    return {
      report,
      warnings: [...warnings, 'No hand-in shows which lab this is, so nothing was marked. Give --lab.'],
    };
  }
  const rubric = given ?? defaultRubric(lab);
  const overridesReader = new TextReader(languageOfFiles(rubric));
  const overrides = output?.readOverrides(rubric, overridesReader);
  const marking = markClass(graded, {
    download,
    rubric,
    gradebook,
    assignment: options.assignment,
    overrides,
    seen: output?.readSeen(),
  });
  const report = classReport(marking.marked, { weighted: options.rubric !== undefined || Boolean(overrides?.length) });
  const written = await output?.write(marking, report, download.submissions, { pages, style: options });
  const isLeftOver = output && !gradebook && existsSync(output.gradebook);
  return {
    report,
    summary:
      classSummary(marking) + (written ? `\nIn ${options.out}: ${written.join(', ')}\n${uploadSummary(marking)}` : ''),
    warnings: [
      ...marking.marked.warnings,
      ...codePagesTaken(graded, reader, overridesReader),
      ...(isLeftOver ? [`${output.gradebook} is from an earlier run. Give --gradebook to renew it.`] : []),
    ],
  };
}
