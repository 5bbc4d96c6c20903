import type { HandInSummary } from '../../contract/handIns';
import { worded, type Grader } from '../../grader/grader';
import type { LabName } from '../../grader/settings';
import { classesGradedAsOne } from '../../course/classesGradedAsOne';
import { classReport } from '../../output/formats/classReport';
import { gradeUnpacked, type GradedSubmission } from '../../course/gradeSubmissions';
import { markClass } from '../../course/markClass';
import { criteriaOf, defaultRubric, type Rubric } from '../../course/rubric/rubric';
import { say, verbatim } from '../../messages/message';
import { word } from '../../messages/wording';
import { markOf, type StudentReport } from '../../output/formats/report';
import type { Feedback } from '../../output/html/pageData';
import { feedbackPage } from '../../output/html/feedbackPage';
import type { GradedDocuments } from '../../storage/handInStore';
import { codePageRemark } from '../../support/text';
import { parseSource } from './source';

export interface Order {
  readonly source: string;
  readonly student: string;
  readonly lab?: LabName;
  readonly rubric?: Rubric;
}

export type StoredSummary = Omit<HandInSummary, 'id' | 'status' | 'label' | 'student' | 'createdAt'>;

interface Marked {
  readonly report: StudentReport;
  readonly feedback: Feedback;
}

/** Takes one hand-in through the very steps that `referee grade` takes a class through. */
export async function markHandIn(order: Order, grader: Pick<Grader, 'grade'>): Promise<GradedDocuments> {
  const { source, student: name, rubric } = order;
  const criteria = { ...(rubric && criteriaOf(rubric)), lab: order.lab };
  const alone = await gradeUnpacked(parseSource(source), { grader, criteria, language: rubric?.language }, name);
  const doubts = classesGradedAsOne([alone]).map(() => say('handIn.severalSolutions'));
  const graded = { ...alone, notes: [...alone.notes, ...codePageRemark(alone.reader.uses).map(verbatim), ...doubts] };
  const { lab } = graded;
  const { report, feedback } = lab ? marked(graded, lab, rubric) : unmarked(graded);
  const { mark, passed, points, maxPoints, needsLook = [] } = report.standing ?? {};
  return {
    summary: {
      lab,
      ...markOf(report),
      mark,
      passed,
      points,
      maxPoints,
      needsLook: [...needsLook, ...doubts.map((doubt) => word(doubt, rubric))],
    } satisfies StoredSummary,
    report: JSON.stringify(report),
    // PostgreSQL cannot store a NUL.
    feedback: feedbackPage(feedback, { title: lab ? `the ${lab} lab` : 'a lab' }).replaceAll('\0', '\uFFFD'),
  };
}

function marked(graded: GradedSubmission, lab: LabName, given: Rubric | undefined): Marked {
  const one = markClass([graded], given ?? defaultRubric(lab), { platform: 'folders', warnings: [] });
  const [report] = classReport(one, { weighted: given !== undefined }).students as [StudentReport];
  return { report, feedback: one.students[0] as Feedback };
}

/** Without a lab there are no requirements, only the cause. */
function unmarked(graded: GradedSubmission): Marked {
  const { results, notes } = worded(graded);
  const { name } = graded.submission.student;
  const mark = { status: 'missing', points: 0, maxPoints: 0, text: '' } as const;
  return {
    report: { name, results, notes },
    feedback: { name, mark, results: [], sources: [], notes: [...results.map(({ message }) => message), ...notes] },
  };
}
