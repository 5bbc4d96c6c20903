import type { MarkedStudent } from '../../../course/markedClass';
import { hasRemark } from '../../html/findings';
import type { ReportData } from '../../html/pageData';
import type { ClassData, Row } from './classData';

const NO_WORK = { results: [], notes: [], sources: [] };

/** The data in report.html, in the shape that the service gives. */
export function embeddedClass({ students, nonSubmitters, pairs, ...rest }: ReportData): ClassData {
  return {
    ...rest,
    students: [...students.map(rowOf), ...nonSubmitters.map(rowOfNonSubmitter)],
    pairs: pairs.map((pair) => ({
      students: pair.students.map((position) => students[position]?.id ?? ''),
      shares: [...pair.shares],
    })),
    readWork: (id) => Promise.resolve(students.find((student) => student.id === id) ?? NO_WORK),
  };
}

function rowOf({ id, name, group, members, late, mark, needsLook, results }: MarkedStudent): Row {
  return {
    id,
    name,
    group,
    members,
    late,
    version: 0,
    attempt: Number(mark.status !== 'missing'),
    status: mark.status,
    standing: mark,
    needsLook: needsLook.length > 0,
    reasons: needsLook.map((reason) => ({ ...reason, cause: reason.message })),
    cells: results.map((result) => ({
      outcome: result.outcome,
      decided: result.override !== undefined,
      remarked: hasRemark(result),
    })),
  };
}

function rowOfNonSubmitter(name: string, position: number): Row {
  const mark = { status: 'missing', points: 0, maxPoints: 0, text: '' } as const;
  return { ...rowOf({ ...NO_WORK, id: `\0${position}`, name, late: false, mark, needsLook: [] }), isNameOnly: true };
}
