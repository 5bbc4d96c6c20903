import { worded } from '../grader/grader';
import type { Download } from './downloads/download';
import type { GradedSubmission } from './gradeSubmissions';
import type { MarkedClass } from './markedClass';
import { markStudent } from './rubric/markStudent';
import type { Rubric } from './rubric/rubric';

export function defaultTitle({ lab }: Pick<Rubric, 'lab'>): string {
  return `The ${lab} lab`;
}

/** From verdicts to marks by the rubric alone, for hand-ins that no assignment keeps. */
export function markClass(
  graded: readonly GradedSubmission[],
  rubric: Rubric,
  { platform, warnings }: Pick<Download, 'platform' | 'warnings'>,
  title = defaultTitle(rubric),
): MarkedClass {
  const students = graded.map((each) => {
    const { results, notes, doubts } = worded(each, rubric);
    const marking = markStudent(results, rubric, { problems: doubts });
    return { ...each.submission.student, sources: each.sources, notes, ...marking };
  });
  return { title, lab: rubric.lab, platform, requirements: rubric.requirements, students, nonSubmitters: [], warnings };
}
