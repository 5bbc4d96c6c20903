import { worded } from '../grader/grader';
import { counted } from '../support/words';
import type { Download } from './downloads/download';
import { fillGradebook, type FilledGradebook } from './gradebook/fillGradebook';
import { placeStudents } from './gradebook/placeStudents';
import type { Gradebook } from './gradebook/readGradebook';
import type { GradedSubmission } from './gradeSubmissions';
import { unreachedAmong, type Unreached } from './handBack/deliveries';
import type { MarkedClass, MarkedStudent } from './markedClass';
import { decide, type Seen } from './overrides/decide';
import type { OverrideRow } from './overrides/parseOverrides';
import { markStudent } from './rubric/markStudent';
import type { Rubric } from './rubric/rubric';

export interface MarkingInputs {
  readonly download: Pick<Download, 'platform' | 'submissions' | 'warnings'>;
  readonly rubric: Rubric;
  readonly gradebook?: Gradebook;
  readonly assignment?: string;
  readonly overrides?: readonly OverrideRow[];
  readonly seen?: Seen;
}

export interface ClassMarking {
  readonly marked: MarkedClass;
  readonly gradebook?: FilledGradebook;
  /** Those who will not get their mark or their feedback through the platform's upload. */
  readonly unreached: readonly Unreached[];
  readonly seen: Seen;
}

/** From verdicts to marks, with the teacher's rubric, overrides and gradebook. */
export function markClass(graded: readonly GradedSubmission[], inputs: MarkingInputs): ClassMarking {
  const { download, rubric, gradebook, assignment } = inputs;
  const placements = gradebook && placeStudents(download.submissions, download.platform, gradebook);
  const named = graded.map((each) => {
    const { student } = each.submission;
    return { ...each, ...worded(each, rubric), student: placements?.get(student.id)?.student ?? student };
  });
  const handedIn = named.map(({ student, fingerprint }) => ({ ...student, fingerprint }));
  const { decisions, seen, warnings } = decide(inputs.overrides ?? [], handedIn, inputs.seen);
  const students = named.map(({ student, results, doubts, sources, notes }): MarkedStudent => ({
    ...student,
    sources,
    notes,
    ...markStudent(results, rubric, {
      decisions: decisions.get(student.id),
      problems: doubts,
      isDraft: placements?.get(student.id)?.rows.some(({ isDraft }) => isDraft),
    }),
  }));
  const filled = placements && fillGradebook(gradebook, students, placements, rubric.scale);
  const marked: MarkedClass = {
    title: gradebook?.title ?? assignment ?? `The ${rubric.lab} lab`,
    lab: rubric.lab,
    platform: download.platform,
    requirements: rubric.requirements,
    students: filled?.students ?? students,
    nonSubmitters: filled?.nonSubmitters ?? [],
    warnings: [...download.warnings, ...dropped(seen, inputs.seen), ...warnings, ...(filled?.warnings ?? [])],
  };
  const unreached = unreachedAmong(marked.students, download.submissions, placements);
  return { marked, gradebook: filled, unreached, seen };
}

/** A teacher may give the late hand-ins alone, and expect them to be added. */
function dropped(now: Seen, before?: Seen): string[] {
  const present = new Set(now.students);
  const gone = before?.students.filter((id) => !present.has(id)) ?? [];
  if (gone.length === 0) return [];
  return [
    `This run lacks ${counted(gone.length, 'hand-in')} of the last one, and so does its output. To add late hand-ins, give them after the first download.`,
  ];
}
