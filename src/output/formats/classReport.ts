import { isEnough, type Report, type ReportResult, type Standing } from './report';
import { groupBy } from '../../support/groupBy';
import type { FeedbackPhrase } from '../../messages/en/feedback';
import { feedbackPhrases } from '../../messages/feedbackPhrases';
import type { MarkedClass, MarkedResult, MarkedStudent, StudentMark } from '../../course/markedClass';

/** The class in the plain report formats: the grader's own verdicts and score, with the mark beside them. */
export function classReport({ students }: MarkedClass, { weighted }: { weighted: boolean }): Report {
  const namesakes = groupBy(students, ({ name }) => name);
  return {
    students: students.map((student) => ({
      name: namesakes.get(student.name)?.length === 1 ? student.name : `${student.name} (${student.id})`,
      results: student.results.map((result) => reportResult(result, weighted, feedbackPhrases(student.language))),
      notes: student.notes,
      standing: standingOf(student),
      language: student.language,
    })),
  };
}

/** Points, or the course's word. Undefined until it is decided. */
export function markValue({ status, passed, points, text }: StudentMark): Standing['mark'] {
  return status !== 'marked' ? undefined : passed === undefined ? points : text;
}

function reportResult(marked: MarkedResult, weighted: boolean, phrase: FeedbackPhrase): ReportResult {
  const { counts, points, outcome, earned, deductions, override, ...own } = marked;
  const result = { ...own, optional: counts !== 'required' || undefined };
  if (!weighted) return result;
  const remarks = [
    result.note,
    ...deductions.map((deduction) => phrase('rubric.takes', { points: deduction.points })),
    counts === 'waived' && phrase('rubric.waives'),
    override && `${phrase('rubric.decided')} ${override.comment}`.trim(),
  ];
  const note = remarks.filter(Boolean).join(' ') || undefined;
  return { ...result, note, weight: { earned, outcome, points: counts === 'required' ? points : 0 } };
}

function standingOf({ id, group, late, mark, results, needsLook }: MarkedStudent): Standing {
  const { status, fallsShort, points, maxPoints } = mark;
  const comments = [mark, ...results].flatMap(({ override }) => override?.comment || []);
  return {
    id,
    group,
    late,
    mark: markValue(mark),
    passed: status === 'marked' ? isEnough(mark) : fallsShort ? false : undefined,
    points,
    maxPoints,
    needsLook: needsLook.map(({ message }) => message),
    comment: comments.join(' ') || undefined,
  };
}
