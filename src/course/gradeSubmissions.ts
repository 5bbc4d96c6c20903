import pLimit from 'p-limit';
import { ungraded } from '../grader/gradeHandIn';
import type { Criteria, GradedHandIn, Grader, HandInFile } from '../grader/grader';
import { undecided, type Verdict } from '../grader/engine/verdict';
import { say, sequence, type Message } from '../messages/message';
import { LABS, type LabName } from '../grader/settings';
import type { Language } from '../support/language';
import { TextReader } from '../support/text';
import { messageOf, UserError } from '../support/userError';
import { LIMITS, unpack, type Unpacked } from './archives/unpack';
import { asUtf8, languageOfFiles } from './codePages';
import type { Submission } from './downloads/submission';
import type { SourceFile } from './markedClass';
import { shownSources } from './shownSources';

/** Its `doubts` put every lost point in doubt: a file that was not read, another copy that would pass more. */
export interface GradedSubmission extends GradedHandIn {
  readonly submission: Submission;
  readonly sources: readonly SourceFile[];
  /** It has read this hand-in, and knows what was not Unicode. */
  readonly reader: TextReader;
}

export interface ClassGrading {
  readonly grader: Pick<Grader, 'grade'>;
  /** The hand-ins held in memory at once. */
  readonly jobs: number;
  readonly criteria: Criteria;
  readonly language?: Language;
  /** Whether all are to be graded on the lab that most did. Otherwise two labs may stand side by side. */
  readonly oneLab: boolean;
  /** For hand-ins that were unpacked when they arrived. */
  readonly unpacked?: (submission: Submission) => Unpacked;
  readonly signal: AbortSignal;
  readonly onProgress: (done: number) => void;
}

/** Each hand-in first tells its own lab, so that what is kept of it serves a later run with or without a rubric. */
export async function gradeSubmissions(
  submissions: readonly Submission[],
  grading: ClassGrading,
): Promise<GradedSubmission[]> {
  const limit = pLimit(grading.jobs);
  const requireNotInterrupted = (): void => {
    if (grading.signal.aborted) throw new UserError('Grading was interrupted.');
  };
  const grade = (submission: Submission, lab?: LabName): Promise<GradedSubmission> =>
    limit(() => {
      requireNotInterrupted();
      return gradeOne(submission, lab, grading).finally(requireNotInterrupted);
    });
  try {
    let done = 0;
    const first = await Promise.all(
      submissions.map(async (submission) => {
        const graded = await grade(submission);
        grading.onProgress(++done);
        return graded;
      }),
    );
    const lab = grading.criteria.lab ?? commonLab(first, grading.oneLab);
    return await Promise.all(
      first.map(async (graded) => {
        const own = lab ?? graded.lab;
        const wasMisread = graded.reader.differsFrom(languageFor(own, grading));
        if (graded.lab === own && !wasMisread) return graded;
        const again = await grade(graded.submission, own);
        return graded.lab && graded.lab !== own
          ? { ...again, doubts: [...again.doubts, say('handIn.otherLab', { lab: graded.lab })] }
          : again;
      }),
    );
  } finally {
    limit.clearQueue();
  }
}

/** One hand-in that was unpacked when it arrived. */
export async function gradeUnpacked(
  unpacked: Unpacked,
  grading: Pick<ClassGrading, 'grader' | 'criteria' | 'language'>,
  name = '',
): Promise<GradedSubmission> {
  const submission = { student: { id: name, name, late: false }, entries: [] };
  const alone = { jobs: 1, oneLab: true, signal: new AbortController().signal, onProgress: () => undefined };
  const [graded] = await gradeSubmissions([submission], { ...grading, ...alone, unpacked: () => unpacked });
  return graded as GradedSubmission;
}

/** Until the lab is known, it is Polish: Swedish letters are then still letters, but the reverse does not parse. */
function languageFor(lab: LabName | undefined, grading: ClassGrading): Language {
  return languageOfFiles({ language: grading.language, lab: lab ?? grading.criteria.lab ?? 'turtles' });
}

function commonLab(graded: readonly GradedSubmission[], byMajority: boolean): LabName | undefined {
  const countOf = (lab: LabName): number => graded.filter((each) => each.lab === lab).length;
  const labs = LABS.filter(countOf).sort((a, b) => countOf(b) - countOf(a));
  return byMajority || labs.length === 1 ? labs[0] : undefined;
}

async function gradeOne(
  submission: Submission,
  lab: LabName | undefined,
  grading: ClassGrading,
): Promise<GradedSubmission> {
  const { grader, unpacked: kept } = grading;
  const reader = new TextReader(languageFor(lab, grading));
  const unpacked = kept?.(submission) ?? (await unpack(submission.entries, LIMITS, reader));
  const files = asUtf8(unpacked.files, reader);
  const criteria = { ...grading.criteria, lab };
  const graded =
    files.length === 0 ? notGraded(criteria, withoutSources(unpacked)) : await gradeFiles(grader, files, criteria);
  const otherwise = unpacked.otherwise && asUtf8(unpacked.otherwise, reader);
  const other = otherwise && (await gradeFiles(grader, otherwise, { ...criteria, lab: graded.lab ?? lab }));
  const doubts = other ? doubtOfCopies(graded, other) : [];
  return {
    ...graded,
    submission,
    reader,
    notes: [
      ...(submission.notes ?? []),
      ...unpacked.notes,
      ...doubts,
      ...(files.length > 0 ? unpacked.problems : []),
      ...graded.notes,
    ],
    sources: shownSources(files, graded),
    doubts: [...unpacked.problems, ...doubts, ...graded.doubts],
  };
}

function gradeFiles(grader: ClassGrading['grader'], files: HandInFile[], criteria: Criteria): Promise<GradedHandIn> {
  return grader.grade(files, criteria).catch((error: unknown) => {
    // Trouble with the machine stops the run.
    if (error instanceof UserError) throw error;
    // Whatever one hand-in does to the grader, the rest of the class still gets its marks.
    const message = say('handIn.graderStopped', { cause: messageOf(error) });
    return { ...notGraded(criteria, undecided(message)), doubts: [message], hadFault: true };
  });
}

function doubtOfCopies(taken: GradedHandIn, other: GradedHandIn): Message[] {
  const passedIn = ({ verdicts }: GradedHandIn): string[] =>
    verdicts.filter(({ status }) => status === 'pass').map(({ requirement }) => requirement);
  const passed = passedIn(taken);
  const count = passedIn(other).filter((requirement) => !passed.includes(requirement)).length;
  return count > 0 ? [say('handIn.otherCopies', { count })] : [];
}

function withoutSources({ problems, holdsProgram }: Unpacked): Verdict {
  const message = problems.length > 0 ? sequence(...problems) : say('handIn.noJava');
  return { ...undecided(message), missing: !holdsProgram };
}

function notGraded(criteria: Criteria, verdict: Verdict): GradedHandIn {
  const verdicts = ungraded(criteria, verdict);
  return { lab: criteria.lab, verdicts, notes: [], doubts: [], matchedChoices: [], solvedFolders: [] };
}
