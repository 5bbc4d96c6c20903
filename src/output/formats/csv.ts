import { BYTE_ORDER_MARK, csvRows, type CsvCell, type CsvStyle } from '../../support/csv';
import { clipped } from '../../support/words';
import { placeInCode } from './explanation';
import { plainText } from './plainText';
import { isProblem, markOf, scoreOf, type Report, type ReportResult, type StudentReport } from './report';

/** Well under the 32,767 characters that Excel holds in a cell. */
const MAX_CELL = 2000;
const BEFORE = ['student', 'verdict', 'score', 'maxScore'];
const AFTER = ['firstProblem', 'notes'];
const STANDING_COLUMNS = ['id', 'group', 'late', 'mark', 'points', 'maxPoints', 'needsLook', 'comment'];
/** No requirement may be called so. */
export const OWN_COLUMNS = [...BEFORE, ...AFTER, ...STANDING_COLUMNS];

/** One row a student. What was not handed in, or not checked, is blank: a zero would look like a mark. */
export function csvReport(report: Report, style?: CsvStyle): string {
  const names = report.columns ?? resultNames(report);
  const header = [...BEFORE, ...names, ...AFTER];
  if (report.students.some(({ standing }) => standing)) header.push(...STANDING_COLUMNS);
  const rows = report.students.map((student) => [...rowOf(student, names), ...standingCells(student)]);
  return BYTE_ORDER_MARK + plainText(csvRows([header, ...rows], style));
}

function resultNames({ students }: Report): string[] {
  const scored = students.flatMap(({ results }) => results.filter((result) => !result.extra));
  return [...new Set(scored.map((result) => result.name))];
}

function rowOf(student: StudentReport, names: readonly string[]): CsvCell[] {
  const { name, results, notes = [] } = student;
  const { verdict, score, maxScore } = markOf(student);
  // An unreadable file explains the scenarios that went missing with it.
  const problem = results.find((result) => isProblem(result) && !result.missing) ?? results.find(isProblem);
  const remarks = results.flatMap((result) => (result.note === undefined ? [] : [`${result.name}: ${result.note}`]));
  const cellOf = (column: string): CsvCell => pointsOf(results.find((each) => each.name === column && !each.extra));
  return [
    name,
    verdict,
    verdict === 'missing' || verdict === 'not-checked' ? null : score,
    maxScore,
    ...names.map(cellOf),
    problem && oneLine(`${problem.name}: ${problem.message}${placeInCode(problem)}`),
    oneLine([...notes, ...remarks].join(' ')),
  ];
}

function standingCells({ standing }: StudentReport): CsvCell[] {
  if (!standing) return [];
  const { id, group, late, mark, points, maxPoints, needsLook, comment } = standing;
  return [id, group, late, mark, mark === undefined ? null : points, maxPoints, oneLine(needsLook.join(' ')), comment];
}

function pointsOf(result: ReportResult | undefined): number | null {
  if (result?.byHand && result.weight?.outcome !== 'not-checked') return result.weight?.earned ?? null;
  return !result || result.missing || result.verdict === 'not-checked' ? null : scoreOf(result);
}

function oneLine(text: string): string {
  return clipped(text.replace(/[\s\p{Cc}]+/gu, ' '), MAX_CELL);
}
