import { isEnough, type Report, type ReportResult, type Standing } from './report';
import { groupBy } from '../../support/groupBy';
import { counted } from '../../support/words';
import type { MarkedClass, MarkedResult, MarkedStudent } from '../../course/markedClass';

/** The class in the plain report formats: the grader's own verdicts and score, with the mark beside them. */
export function classReport({ students }: MarkedClass, { weighted }: { weighted: boolean }): Report {
  const namesakes = groupBy(students, ({ name }) => name);
  return {
    students: students.map((student) => ({
      name: namesakes.get(student.name)?.length === 1 ? student.name : `${student.name} (${student.id})`,
      results: student.results.map((result) => reportResult(result, weighted)),
      notes: student.notes,
      standing: standingOf(student),
    })),
  };
}

function reportResult(marked: MarkedResult, weighted: boolean): ReportResult {
  const { counts, points, outcome, earned, deductions, override, ...own } = marked;
  const result = { ...own, optional: counts !== 'required' || undefined };
  if (!weighted) return result;
  const remarks = [
    result.note,
    ...deductions.map((deduction) => `The rubric takes ${counted(deduction.points, 'point')} for this.`),
    counts === 'waived' && 'The rubric waives this requirement.',
    override && `The teacher has decided this. ${override.comment}`.trim(),
  ];
  const note = remarks.filter(Boolean).join(' ') || undefined;
  return { ...result, note, weight: { earned, outcome, points: counts === 'required' ? points : 0 } };
}

function standingOf({ id, group, late, mark, results, needsLook }: MarkedStudent): Standing {
  const { status, passed, fallsShort, points, maxPoints, text } = mark;
  const comments = [mark, ...results].flatMap(({ override }) => override?.comment || []);
  return {
    id,
    group,
    late,
    mark: status !== 'marked' ? undefined : passed === undefined ? points : text,
    passed: status === 'marked' ? isEnough(mark) : fallsShort ? false : undefined,
    points,
    maxPoints,
    needsLook: needsLook.map(({ message }) => message),
    comment: comments.join(' ') || undefined,
  };
}
