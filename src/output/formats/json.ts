import { plainText } from './plainText';
import { exitStatus, markOf, type Report } from './report';

/** The answer of `POST /checks`, with each result's student and each student's mark added. */
export function jsonReport(report: Report): string {
  const body = {
    passed: exitStatus(report) === 0,
    results: report.students.flatMap(({ name, results }) => results.map((result) => ({ student: name, ...result }))),
    students: report.students.map((student) => ({
      name: student.name,
      ...markOf(student),
      notes: student.notes,
      ...student.standing,
    })),
  };
  return `${JSON.stringify(body, (_, value: unknown) => (typeof value === 'string' ? plainText(value) : value), 2)}\n`;
}
