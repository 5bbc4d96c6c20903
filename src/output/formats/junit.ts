import { placedExplanationOf } from './explanation';
import { plainText } from './plainText';
import {
  markSentence,
  outcomeOf,
  statusOf,
  type Report,
  type ReportResult,
  type ReportVerdict,
  type StudentReport,
} from './report';

const ELEMENTS = { fail: 'failure', invalid: 'error', 'not-checked': 'skipped' } as const;

/**
 * JUnit XML: one suite a student, one case a result. Not written with xmlbuilder2, which the JUnit
 * libraries build on, as it leaves `&amp;` and `&x;` in a student's text unescaped.
 */
export function junitReport({ students }: Report): string {
  const suites = students.map((student) => ({ ...student, results: casesOf(student) }));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="referee" ${totals(suites.flatMap((suite) => suite.results))}>`,
    ...suites.flatMap(suiteLines),
    '</testsuites>\n',
  ].join('\n');
}

/** A suite is as good as its student's mark: a fault that does not cost the pass is only skipped, with its message. */
function casesOf(student: StudentReport): ReportResult[] {
  const { results, standing } = student;
  const status = statusOf(student);
  const cases = results.map((result): ReportResult => {
    const outcome = outcomeOf(result);
    const isExcused = outcome !== 'pass' && (result.optional === true || status === 'pass');
    return { ...result, verdict: isExcused ? 'not-checked' : outcome };
  });
  // An override of the mark, a note that costs points, or a draft.
  if (!standing || status === 'pass' || cases.some(({ verdict }) => verdict === status)) return cases;
  const message = [markSentence(standing), ...standing.needsLook, standing.comment].filter(Boolean).join(' ');
  return [...cases, { name: 'Mark', verdict: status, message }];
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
  if (result.verdict === 'pass') return result.note === undefined ? '' : `<system-out>${text}</system-out>`;
  const element = ELEMENTS[result.verdict];
  return `<${element} message=${attribute(result.message)}>${text}</${element}>`;
}

function totals(results: readonly ReportResult[]): string {
  const count = (verdict: ReportVerdict): number => results.filter((result) => result.verdict === verdict).length;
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
