import { placedExplanationOf } from './explanation';
import { plainText } from './plainText';
import { outcomeOf, type Report, type ReportResult, type ReportVerdict, type StudentReport } from './report';

const ELEMENTS = { fail: 'failure', invalid: 'error', 'not-checked': 'skipped' } as const;

/**
 * JUnit XML: one suite a student, one case a result. Not written with xmlbuilder2, which the JUnit
 * libraries build on, as it leaves `&amp;` and `&x;` in a student's text unescaped.
 */
export function junitReport({ students }: Report): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="referee" ${totals(students.flatMap((student) => student.results))}>`,
    ...students.flatMap(suiteLines),
    '</testsuites>\n',
  ].join('\n');
}

function suiteLines({ name, results, notes = [] }: StudentReport): string[] {
  const suite = attribute(name || 'referee');
  return [
    `  <testsuite name=${suite} ${totals(results)}>`,
    ...results.map(
      (result) => `    <testcase classname=${suite} name=${attribute(result.name)}>${caseBody(result)}</testcase>`,
    ),
    ...(notes.length > 0 ? [`    <system-out>${escaped(notes.join('\n'))}</system-out>`] : []),
    '  </testsuite>',
  ];
}

function caseBody(result: ReportResult): string {
  const text = escaped(placedExplanationOf(result));
  const outcome = outcomeOf(result);
  if (outcome === 'pass') return result.note === undefined ? '' : `<system-out>${text}</system-out>`;
  const element = ELEMENTS[outcome];
  return `<${element} message=${attribute(result.message)}>${text}</${element}>`;
}

function totals(results: readonly ReportResult[]): string {
  const count = (verdict: ReportVerdict): number => results.filter((result) => outcomeOf(result) === verdict).length;
  return `tests="${results.length}" failures="${count('fail')}" errors="${count('invalid')}" skipped="${count('not-checked')}"`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

function escaped(text: string): string {
  return plainText(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A parser would turn a bare line break in an attribute into a space. */
function attribute(text: string): string {
  return `"${escaped(text).replace(/[\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}
