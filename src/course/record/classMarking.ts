import { fillGradebook, type FilledGradebook } from '../gradebook/fillGradebook';
import type { Gradebook } from '../gradebook/readGradebook';
import { deliveriesTo, unreachedAmong, type Delivery, type Unreached } from '../handBack/deliveries';
import type { MarkedClass, MarkedStudent, Platform } from '../markedClass';
import type { Rubric } from '../rubric/rubric';
import { partnerIdOf } from './decisions';
import { placeMembers, submissionOf } from './placeClass';
import { standingOf, type Standing } from './standing';
import type { StudentRecord } from './studentRecord';

export interface ClassRecord {
  readonly title: string;
  readonly platform: Platform;
  readonly rubric: Rubric;
  readonly gradebook?: Gradebook;
  /** In the order to show them in. */
  readonly students: readonly StudentRecord[];
  /** The ids of those to hand back to, unless it is everyone. */
  readonly only?: readonly string[];
  readonly warnings: readonly string[];
}

/** All that is written of a class. */
export interface ClassMarking {
  readonly marked: MarkedClass;
  readonly gradebook?: FilledGradebook;
  readonly deliveries: readonly Delivery[];
  /** Those who will not get their mark or their feedback through the platform's upload. */
  readonly unreached: readonly Unreached[];
}

export function classMarking({
  title,
  platform,
  rubric,
  gradebook,
  students,
  only,
  warnings,
}: ClassRecord): ClassMarking {
  const byId = new Map(students.map((record) => [record.id, record]));
  const chosen = only && new Set(only);
  const active = students.filter(({ state }) => state.isActive);
  const marked = active
    .filter(({ id }) => chosen?.has(id) ?? true)
    .map((record) => withComments(standingOf(record, rubric, byId.get(partnerIdOf(record) ?? ''))));
  const placements = gradebook && placeMembers(students, platform, gradebook);
  const filled = placements && fillGradebook(gradebook, marked, placements, rubric.scale);
  const added = students.filter(({ state }) => state.isAdded && !state.isActive);
  const submissions = active.map(submissionOf);
  return {
    marked: {
      title,
      lab: rubric.lab,
      platform,
      requirements: rubric.requirements,
      students: marked,
      nonSubmitters: [...(filled?.nonSubmitters ?? []), ...added.map(({ state }) => state.identity.student.name)],
      warnings: [...warnings, ...(filled?.warnings ?? [])],
    },
    gradebook: filled,
    deliveries: deliveriesTo(marked, submissions),
    unreached: unreachedAmong(marked, submissions, placements),
  };
}

/** As the student's feedback has it. */
export function withComments({ marked, comments }: Standing): MarkedStudent {
  return { ...marked, notes: [...comments, ...marked.notes] };
}
