import type { HandInSummary } from '../../contract/handIns';
import { worded, type Grader } from '../../grader/grader';
import type { LabName } from '../../grader/settings';
import { classesGradedAsOne } from '../../course/classesGradedAsOne';
import { classReport } from '../../output/formats/classReport';
import { gradeUnpacked, type GradedSubmission } from '../../course/gradeSubmissions';
import { markClass } from '../../course/markClass';
import { criteriaOf, defaultRubric, type Rubric } from '../../course/rubric/rubric';
import { feedbackPhrases } from '../../messages/feedbackPhrases';
import { say, type Message } from '../../messages/message';
import { word } from '../../messages/wording';
import { markOf, type StudentReport } from '../../output/formats/report';
import type { Feedback } from '../../output/html/pageData';
import { feedbackPage } from '../../output/html/feedbackPage';
import type { GradedDocuments } from '../../storage/handInStore';
import { LANGUAGES, type Language } from '../../support/language';
import type { CodePageUse } from '../../support/text';
import { parseSource } from './source';
import { packTranslations, type Translations } from './translations';

export interface Order {
  readonly source: string;
  readonly student: string;
  readonly lab?: LabName;
  readonly rubric?: Rubric;
}

export type StoredSummary = Omit<HandInSummary, 'id' | 'status' | 'label' | 'student' | 'createdAt'>;

interface Marked {
  readonly report: StudentReport;
  readonly page: string;
}

/** Takes one hand-in through the very steps that `referee grade` takes a class through. */
export async function markHandIn(order: Order, grader: Pick<Grader, 'grade'>): Promise<GradedDocuments> {
  const { source, student: name, rubric } = order;
  const criteria = { ...(rubric && criteriaOf(rubric)), lab: order.lab };
  const alone = await gradeUnpacked(parseSource(source), { grader, criteria, language: rubric?.language }, name);
  const doubts = classesGradedAsOne([alone]).map(() => say('handIn.severalSolutions'));
  const graded = { ...alone, notes: [...alone.notes, ...codePageNotes(alone.reader.uses), ...doubts] };
  const { lab } = graded;
  const markedIn = (language?: Language): Marked =>
    lab ? marked(graded, lab, rubric, language) : unmarked(graded, language);
  const { report, page } = markedIn(rubric?.language);
  // The source is about to be deleted, so each language's page is written now.
  const others = LANGUAGES.filter((language) => language !== (rubric?.language ?? 'en'));
  const translations: Translations = Object.fromEntries(others.map((language) => [language, markedIn(language).page]));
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
    feedback: page.replaceAll('\0', '\uFFFD'),
    translations: packTranslations(translations),
  };
}

/** One language has one code page. */
function codePageNotes([first, ...others]: readonly CodePageUse[]): Message[] {
  return first ? [say('handIn.codePage', { codePage: first.codePage, file: first.what, others: others.length })] : [];
}

function marked(graded: GradedSubmission, lab: LabName, given: Rubric | undefined, language?: Language): Marked {
  const one = markClass(
    [graded],
    { ...(given ?? defaultRubric(lab)), language },
    { platform: 'folders', warnings: [] },
  );
  const [report] = classReport(one, { weighted: given !== undefined }).students as [StudentReport];
  return { report, page: pageOf(one.students[0] as Feedback, lab) };
}

/** Without a lab there are no requirements, only the cause. */
function unmarked(graded: GradedSubmission, language?: Language): Marked {
  const { results, notes } = worded(graded, { language });
  const { name } = graded.submission.student;
  const mark = { status: 'missing', points: 0, maxPoints: 0, text: '' } as const;
  const causes = results.map(({ message }) => message);
  return {
    report: { name, results, notes },
    page: pageOf({ name, mark, language, results: [], sources: [], notes: [...causes, ...notes] }, 'other'),
  };
}

function pageOf(feedback: Feedback, lab: LabName | 'other'): string {
  return feedbackPage(feedback, { title: feedbackPhrases(feedback.language)('feedback.lab', { lab }) });
}
