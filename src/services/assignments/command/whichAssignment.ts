// An output folder belongs to one assignment.
import { TITLE_AND_ID } from '../../../course/chooseAssignment';
import { languageOfFiles } from '../../../course/codePages';
import type { Submission } from '../../../course/downloads/submission';
import { gradeSubmissions } from '../../../course/gradeSubmissions';
import { arrivalOf } from '../../../course/record/arrival';
import { LABS, type LabName } from '../../../grader/settings';
import { plain } from '../../../support/spelling';
import { otherAssignment } from '../refusals';
import type { Details } from '../stored';
import type { Run } from './run';

/** The hand-ins by which one lab must be ahead, for the rest not to be asked. */
const CLEAR_LEAD = 5;

export interface KnownWork {
  readonly lab: LabName;
  /** The hashes of the hand-ins that the folder has. */
  readonly hashes: ReadonlySet<string | undefined>;
}

/** The lab that most hand-ins are of. One that the folder already has is of the folder's lab. */
export async function labOfMost({ inputs, workshop, grader }: Run, known?: KnownWork): Promise<LabName | undefined> {
  const { jobs } = workshop.settings;
  const grading = { grader, jobs, criteria: {}, oneLab: false, signal: workshop.signal, onProgress: () => undefined };
  const labOf = async (submission: Submission): Promise<LabName | undefined> => {
    if (known?.hashes.has((await arrivalOf(submission, languageOfFiles(known))).hash)) return known.lab;
    return (await gradeSubmissions([submission], grading))[0]?.lab;
  };
  const votes: (LabName | undefined)[] = [];
  const countOf = (lab?: LabName): number => votes.filter((vote) => lab && vote === lab).length;
  const ranked = (): LabName[] =>
    LABS.filter(countOf).sort((a, b) => countOf(b) - countOf(a) || Number(b === known?.lab) - Number(a === known?.lab));
  const waiting = inputs.download.submissions.values();
  const ask = async (): Promise<void> => {
    for (const submission of waiting) {
      votes.push(await labOf(submission));
      const [first, second] = ranked();
      if (countOf(first) - countOf(second) >= CLEAR_LEAD) return;
    }
  };
  await Promise.all(Array.from({ length: jobs }, ask));
  return ranked()[0];
}

export function requireSameLab(before: LabName | undefined, now: LabName): void {
  if (before && before !== now)
    throw otherAssignment(`The folder is for the ${before} lab, and this is the ${now} lab.`);
}

/** What the folder calls its assignment after this run, unless the run calls it something else. */
export function calledAfter({ inputs, options }: Run, before: Details['called'] = {}): Details['called'] {
  const { gradebook } = inputs.files;
  const heading = gradebook?.platform === 'Canvas' ? gradebook.table.header[gradebook.column]?.trim() : undefined;
  const canvasId = TITLE_AND_ID.exec(heading ?? '')?.groups?.id;
  // With a Canvas sheet, the name only picks the column, and may be any part of its heading.
  const name = canvasId === undefined ? options.assignment : undefined;
  if (canvasId && before.canvasId && canvasId !== before.canvasId)
    throw otherAssignment(`The folder is for Canvas's assignment ${before.canvasId}, and this is "${heading}".`);
  if (name && before.name && plain(name) !== plain(before.name))
    throw otherAssignment(`The folder is for "${before.name}", and this is "${name}".`);
  return { canvasId: canvasId ?? before.canvasId, name: name ?? before.name };
}
