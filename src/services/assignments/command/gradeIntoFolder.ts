import { existsSync } from 'node:fs';
import pLimit from 'p-limit';
import { classesGradedAsOne } from '../../../course/classesGradedAsOne';
import { classSummary, uploadSummary } from '../../../course/classSummary';
import { languageOfFiles, namingCodePage } from '../../../course/codePages';
import { defaultTitle } from '../../../course/markClass';
import type { OutputFolder } from '../../../course/outputFolder';
import { arrivalOf, type Arrival } from '../../../course/record/arrival';
import { gradeAttempt } from '../../../course/record/gradeAttempt';
import { graderVersion, keeping } from '../../../course/record/keptVerdicts';
import { workOf } from '../../../course/record/studentRecord';
import { defaultRubric } from '../../../course/rubric/rubric';
import type { LabName } from '../../../grader/settings';
import { JobFailure } from '../../../storage/jobQueue';
import { TextReader } from '../../../support/text';
import { UserError } from '../../../support/userError';
import { counted } from '../../../support/words';
import { Problem } from '../../problem';
import { requireOnePlatform } from '../assignmentService';
import { AttemptJobs } from '../attemptJobs';
import { markStoredClass } from '../paperwork';
import type { ReadDownload } from '../readUploads';
import { recordOf, type RunInputs } from '../stored';
import { changedInReview, COMMAND, runInputsOf } from './changedInReview';
import { openFolderRecord, type FolderRecord } from './folderRecord';
import { followOverrides } from './followOverrides';
import { gradeWithoutRecord } from './gradeWithoutRecord';
import { codePagesTaken, requireChoicesMatched, type Outcome, type Run } from './run';
import { calledAfter, labOfMost, requireSameLab } from './whichAssignment';

interface FolderRun extends Run {
  readonly output: OutputFolder;
  readonly record: FolderRecord;
  /** The grader's. */
  readonly version: string;
}

/** Takes a run into the output folder's assignment, and writes the folder's files from that. */
export async function gradeIntoFolder(given: Run, output: OutputFolder): Promise<Outcome> {
  const version = graderVersion(given.workshop.settings, await given.workshop.describeMachine());
  const record = await openFolderRecord(output);
  // What is graded to learn the lab is not graded again.
  const run = { ...given, output, record, version, grader: keeping(given.grader, version, new Map()) };
  try {
    const lab = await labOf(run);
    if (!lab) return await gradeWithoutRecord(run);
    await run.inputs.readFor(lab);
    return await mark(run, lab);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const cure =
      error.code === 'other-assignment' ? ` ${output.folder} holds one assignment only: give another --out.` : '';
    throw new UserError(error.message + cure);
  } finally {
    await record.close();
  }
}

async function labOf(run: FolderRun): Promise<LabName | undefined> {
  const { record, output, inputs } = run;
  const { id, books } = record;
  const known =
    id === undefined
      ? undefined
      : {
          lab: await books.read(id, ({ rubric }) => rubric.lab),
          hashes: new Set((await books.members(id)).map(({ state }) => state.downloaded)),
        };
  const before = known?.lab ?? output.released.lab();
  const lab = inputs.files.rubric?.lab ?? (await labOfMost(run, known)) ?? before;
  if (lab) requireSameLab(before, lab);
  return lab;
}

async function mark(run: FolderRun, lab: LabName): Promise<Outcome> {
  const { record, output, inputs, options, workshop } = run;
  const { files, download } = inputs;
  const ownRubric = files.rubric ?? defaultRubric(lab);
  const arrivals: Arrival[] = [];
  for (const submission of download.submissions) {
    requireNotInterrupted(run);
    arrivals.push(await arrivalOf(submission, languageOfFiles(ownRubric)));
  }
  const { rubric, kept } =
    record.id === undefined
      ? { rubric: ownRubric, kept: [] }
      : await record.books.read(record.id, async (book) => {
          const kept = await changedInReview(book, runInputsOf(files, arrivals));
          return { rubric: kept.includes('rubric') ? book.rubric : ownRubric, kept };
        });
  const overridesReader = new TextReader(languageOfFiles(rubric));
  const overrides = namingCodePage(overridesReader, () => output.readOverrides(rubric, overridesReader));
  const { id, warnings: ofRound } = await takeIn(run, lab, arrivals, kept);
  output.released.recognise(arrivals);
  const followed = await followOverrides(record.books, id, overrides, output.released);
  await record.settler.settle(id);
  await gradeQueued(run, id);

  const snapshot = await record.handBack.snapshot(
    id,
    ['report', 'sources'],
    arrivals.map(({ identity }) => identity.student.id),
  );
  const students = new Map(snapshot.stored.students.map((stored) => [stored.id, recordOf(stored, rubric)]));
  const graded = download.submissions.flatMap((submission, index) => {
    const { report, sources = [] } = students.get(submission.student.id) ?? {};
    const uses = [...(arrivals[index]?.codePages ?? []), ...(report?.codePages ?? [])];
    return report ? { ...report, submission, sources, name: submission.student.name, uses } : [];
  });
  requireChoicesMatched(workshop.settings, graded);
  const unsorted = graded.filter(({ submission }) => download.platform === 'folders' || submission.typedPath);
  const warnings = [...classesGradedAsOne(unsorted), ...ofRound, ...followed.warnings];
  const { report, ...marking } = markStoredClass({ ...snapshot.stored, warnings });
  const written = await output.write(marking, report, { pages: workshop.pages, style: options });
  await record.handBack.noteHandedBack(id, snapshot, marking.gradebook?.cells, (studentId) => {
    const student = students.get(studentId);
    return { reported: student && workOf(student) };
  });
  output.released.remove({ keepSeen: !followed.isWhole });

  const isLeftOver = !marking.gradebook && existsSync(output.gradebook);
  return {
    report,
    summary: `${classSummary(marking)}\nIn ${options.out}: ${written.join(', ')}\n${uploadSummary(marking)}`,
    warnings: [
      ...marking.marked.warnings,
      ...codePagesTaken(graded, files.reader, overridesReader),
      ...(isLeftOver ? [`${output.gradebook} is from an earlier run. Give --gradebook to renew it.`] : []),
    ],
  };
}

/** A run says all of what the assignment is: its rubric, its sheet, and the hand-ins that count, but for `kept`. */
async function takeIn(
  run: FolderRun,
  lab: LabName,
  arrivals: readonly Arrival[],
  kept: readonly (keyof RunInputs)[],
): Promise<{ id: string; warnings: string[] }> {
  const { record, inputs, options, workshop, version } = run;
  const { gradebook, sheet, rubricText = null } = inputs.files;
  const { platform, warnings } = inputs.download;
  const download = { platform, warnings, arrivals };
  const title = gradebook?.title ?? options.assignment ?? defaultTitle({ lab });
  requireOnePlatform(platform, gradebook && { platform: gradebook.platform, file: gradebook.table.file });
  const id = record.id ?? (await record.assignments.create({ title, lab }, COMMAND)).id;

  await record.rounds.requireOwn(id, download);
  const { jobs, protection, ...grading } = workshop.settings;
  await record.books.change(id, (book) =>
    book.updateDetails({ called: calledAfter(run, book.details.called), grading }),
  );
  const given = sheet ? { file: sheet.name, bytes: sheet.bytes, asked: options.assignment } : null;
  const unlessKept = <T>(input: keyof RunInputs, value: T): T | undefined => (kept.includes(input) ? undefined : value);
  const setUp = { title, rubric: unlessKept('rubric', rubricText), sheet: unlessKept('sheet', given) };
  await record.assignments.setUp(id, setUp, COMMAND);
  const ofDownload = kept.includes('download') ? [] : await takeInDownload(record, id, download);
  await record.books.change(id, (book) => book.updateDetails({ lastRun: runInputsOf(inputs.files, arrivals) }));
  await record.students.regradeUnless(id, version);
  const ofKept = kept.map(
    (input) => `The ${input} was changed on the marking page, and stays so until a run is given a new one.`,
  );
  return { id, warnings: [...ofKept, ...ofDownload] };
}

/** Answers with its warnings. */
async function takeInDownload({ rounds }: FolderRecord, id: string, download: ReadDownload): Promise<string[]> {
  const absent = await rounds.withdrawAllBut(id, new Set(download.arrivals.map(({ identity }) => identity.student.id)));
  const { warnings } = await rounds.add(id, download, COMMAND);
  // A teacher may give the late hand-ins alone, and expect them to be added.
  const lacking = `This run lacks ${counted(absent, 'hand-in')} of the last one, and so does its output. To add late hand-ins, give them after the first download.`;
  return [...warnings, ...(absent > 0 ? [lacking] : [])];
}

/** Trouble with the machine stops the run. What is graded by then is kept, and the rest stays queued. */
async function gradeQueued(run: FolderRun, id: string): Promise<void> {
  const { record, workshop, grader, version } = run;
  const jobs = new AttemptJobs(record.books);
  const held = new Set<string>();
  const inTurn = pLimit(1);
  const troubles: unknown[] = [];
  const claim = (): Promise<string | undefined> =>
    inTurn(async () => {
      const claimed = troubles.length === 0 ? await record.books.store.queue.claim([...held]) : undefined;
      if (claimed) held.add(claimed.id);
      return claimed?.id;
    });
  const { tally } = await record.assignments.view(id);
  await workshop.withProgress(tally.grading, async (onProgress) => {
    let done = 0;
    const work = async (): Promise<void> => {
      for (let attemptId; (attemptId = await claim()); onProgress(++done)) {
        try {
          const job = await jobs.begin(attemptId);
          const graded = job ? await gradeAttempt(job.order, grader, version) : new JobFailure('It has been erased.');
          requireNotInterrupted(run);
          await jobs.finish(attemptId, graded);
        } catch (error) {
          troubles.push(error);
          await record.books.store.queue.giveBack(attemptId);
        }
        held.delete(attemptId);
      }
    };
    // One more than the grader works on, so that it has the next while the last is stored.
    await Promise.all(Array.from({ length: workshop.settings.jobs + 1 }, work));
  });
  requireNotInterrupted(run);
  if (troubles.length > 0) throw troubles[0];
}

function requireNotInterrupted({ workshop }: Run): void {
  if (workshop.signal.aborted) throw new UserError('Grading was interrupted.');
}
