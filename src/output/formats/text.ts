import { counted, grouped } from '../../support/words';
import { explanationOf, placeInCode, placeOf } from './explanation';
import { isProblem, markOf, markSentence, statusOf } from './report';
import type { Report, ReportResult, ReportVerdict, StudentReport } from './report';

const LABELS: Record<ReportVerdict, string> = {
  pass: 'pass',
  fail: 'FAIL',
  invalid: 'INVALID',
  'not-checked': 'not checked',
};

const MAX_LISTED = 50;

/** For people. With several students, what passed without a note is only counted. */
export function textReport({ students }: Report): string {
  const blocks = students.map((student) => studentLines(student, students.length === 1));
  if (students.length > 1) blocks.push([classSummary(students)]);
  return `${blocks.map((lines) => lines.map(printable).join('\n')).join('\n\n')}\n`;
}

function studentLines(student: StudentReport, alone: boolean): string[] {
  const { results, notes = [], standing } = student;
  const { verdict, score, maxScore } = markOf(student);
  const heading = alone ? '' : `${student.name}: `;
  if (verdict === 'missing')
    return [`${heading}${alone ? 'Nothing' : 'nothing'} handed in.`, ...indented(results[0]?.message ?? '', 2)];

  const listsAll = alone && results.length <= MAX_LISTED;
  const notable = results.filter((result) => listsAll || result.verdict !== 'pass' || result.note !== undefined);
  // A long list is cut short, and must not lose its problems to its notes.
  if (notable.length > MAX_LISTED) notable.sort((a, b) => Number(isProblem(b)) - Number(isProblem(a)));
  const unlisted = notable.slice(MAX_LISTED).reduce((sum, { count = 1 }) => sum + count, 0);
  const listed = notable.slice(0, MAX_LISTED);
  const labelWidth = Math.max(LABELS.invalid.length, ...listed.map((result) => LABELS[result.verdict].length));
  const body = [
    ...notes.flatMap((note) => indented(`Note: ${note}`, 2)),
    ...listed.flatMap((result) => resultLines(result, labelWidth)),
    ...(unlisted > 0 ? [`  … and ${grouped(unlisted)} more.`] : []),
  ];
  const summary = `${heading}${grouped(score)} of ${grouped(maxScore)} passed.${standing ? ` ${markSentence(standing)}` : ''}`;
  return alone ? [...body, summary] : [summary, ...body];
}

function resultLines(result: ReportResult, labelWidth: number): string[] {
  const { name, verdict, note, extra } = result;
  const place = verdict === 'fail' ? placeOf(result) : placeInCode(result);
  const label = `  ${LABELS[verdict].padEnd(labelWidth)} `;
  const title = `${label}${name}${place}${extra ? ' [no point]' : ''}`;
  return verdict === 'pass' && note === undefined ? [title] : [title, ...indented(explanationOf(result), label.length)];
}

function classSummary(students: readonly StudentReport[]): string {
  const verdicts = students.map((student) => (markOf(student).verdict === 'missing' ? 'missing' : statusOf(student)));
  const tallies = (
    [
      ['pass', 'passed'],
      ['fail', 'failed'],
      ['invalid', 'could not be checked'],
      ['not-checked', 'not checked'],
      ['missing', 'handed in nothing'],
    ] as const
  ).flatMap(([verdict, words]) => {
    const count = verdicts.filter((other) => other === verdict).length;
    return count > 0 ? [`${grouped(count)} ${words}`] : [];
  });
  return `${counted(students.length, 'student')}: ${tallies.join(', ')}.`;
}

function indented(text: string, spaces: number): string[] {
  return text.split(/\r?\n/).map((line) => ' '.repeat(spaces) + line);
}

/** A name must not be able to start a line of its own, or to send the terminal a command. */
export function printable(line: string): string {
  return line.replace(/(?!\t)[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}
