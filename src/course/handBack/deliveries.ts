import { clipped } from '../../support/words';
import type { FeedbackAddress, FeedbackFile, Submission } from '../downloads/submission';
import type { Placed } from '../gradebook/placeStudents';
import type { MarkedStudent } from '../markedClass';

/** The folder of the feedback zip for pages that the teacher must pass on. */
export const BY_HAND = 'by hand';

/** One student's file in the feedback zip. */
export interface Delivery extends FeedbackFile {
  readonly student: MarkedStudent;
  /** Why the platform's upload will not bring it to them. */
  readonly obstacle?: string;
}

export interface Unreached {
  readonly id: string;
  /** The student, or the members of the group. */
  readonly names: readonly string[];
  /** The mark is decided, but is not in the gradebook for all of them. `needsLook` has the reason. */
  readonly lacksMark: boolean;
  readonly feedbackObstacle?: string;
}

export function deliveriesTo(students: readonly MarkedStudent[], submissions: readonly Submission[]): Delivery[] {
  const addresses = new Map(submissions.map(({ student, feedbackTo }) => [student.id, feedbackTo]));
  const isForUpload = submissions.some(({ feedbackTo }) => feedbackTo);
  const taken = new Set<string>();
  return students.map((student): Delivery => {
    if (!isForUpload) return { student, form: 'page', path: unique(fileStem(student), taken) };
    const address = addressOf(student, addresses.get(student.id));
    // yazl takes "C:" at the start for a drive.
    if ('path' in address) return { student, ...address, path: address.path.replace(/[:\\]/g, '-') };
    // Both platforms look for ids between underscores, and skip a file that has none.
    const stem = fileStem(student).replaceAll('_', ' ');
    return { student, ...address, form: 'page', path: `${BY_HAND}/${unique(stem, taken)}` };
  });
}

export function unreachedAmong(
  students: readonly MarkedStudent[],
  submissions: readonly Submission[],
  placements?: ReadonlyMap<string, Placed>,
): Unreached[] {
  return deliveriesTo(students, submissions).flatMap(({ student: { id, name, mark, needsLook }, obstacle }) => {
    const { rows = [] } = placements?.get(id) ?? {};
    const lacksMark =
      mark.status === 'marked' && needsLook.some(({ kind }) => kind === 'noGradebookRow' || kind === 'gradebookKept');
    if (!lacksMark && !obstacle) return [];
    const missed = obstacle ? rows : rows.filter(({ kept }) => kept);
    const names = missed.length > 0 ? missed.map((row) => row.name) : [name];
    return { id, names, lacksMark, feedbackObstacle: obstacle };
  });
}

function addressOf({ needsLook }: MarkedStudent, address: FeedbackAddress | undefined): FeedbackAddress {
  if (needsLook.some(({ kind }) => kind === 'draft')) return { obstacle: 'It is held with the draft.' };
  return address ?? { obstacle: 'The hand-in did not come through the platform.' };
}

function fileStem({ id, name }: MarkedStudent): string {
  return clipped((id === name ? name : `${name} (${id})`).replace(/^\.|[\p{Cc}/\\:*?"<>|]/gu, '_'), 100);
}

/** Unique also where letter case is not told apart. */
function unique(stem: string, taken: Set<string>): string {
  let name = stem;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} ${copy}`;
  taken.add(name.toLowerCase());
  return `${name}.html`;
}
