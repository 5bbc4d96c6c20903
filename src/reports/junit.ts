import { explanationOf, type Report, type ReportResult, type ReportVerdict, type StudentReport } from './report';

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
  const text = escaped(explanationOf(result));
  if (result.verdict === 'pass') return result.note === undefined ? '' : `<system-out>${text}</system-out>`;
  const element = ELEMENTS[result.verdict];
  return `<${element} message=${attribute(result.message)}>${text}</${element}>`;
}

function totals(results: readonly ReportResult[]): string {
  const count = (verdict: ReportVerdict): number => results.filter((result) => result.verdict === verdict).length;
  return `tests="${results.length}" failures="${count('fail')}" errors="${count('invalid')}" skipped="${count('not-checked')}"`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/** XML cannot hold most control characters or half a surrogate pair, not even as references. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A parser would turn a bare line break in an attribute into a space. */
function attribute(text: string): string {
  return `"${escaped(text).replace(/[\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}
