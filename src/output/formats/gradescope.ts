import type { GradescopeResults, GradescopeTest } from '../../contract/gradescope';
import { feedbackPhrases } from '../../messages/feedbackPhrases';
import type { Language } from '../../support/language';
import { placedExplanationOf } from './explanation';
import { plainText } from './plainText';
import { markOf, maxScoreOf, outcomeOf, scoreOf, type Report, type ReportResult, type StudentReport } from './report';

/** The file describes one submission, so with several students each test's name begins with its student's. */
export function gradescopeResults({ students }: Report): GradescopeResults {
  const prefix = (student: string): string => (students.length > 1 ? `${student}: ` : '');
  const tests = students.flatMap(({ name, results, language }) =>
    results.filter(isTest).map((result) => testOf(result, prefix(name), language)),
  );
  const notes = students.flatMap((student) => remarksOn(student).map((note) => prefix(student.name) + note));
  return {
    score: students.reduce((sum, student) => sum + totalOf(student), 0),
    ...(notes.length > 0 && { output: plainText(notes.join('\n')) }),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests,
  };
}

/** Gradescope shows 0 of 0 as passed, so what was not checked and puts no point at stake is only a remark. */
function isTest(result: ReportResult): boolean {
  return outcomeOf(result) !== 'not-checked' || (result.weight?.points ?? 0) > 0;
}

function remarksOn({ results, notes = [], language }: StudentReport): string[] {
  const unchecked = results.filter((result) => !isTest(result));
  const label = feedbackPhrases(language)('outcome.not-checked');
  return [...notes, ...unchecked.map((result) => `${label}: ${result.name}. ${placedExplanationOf(result, language)}`)];
}

/** A rubric may cap what extras add, so its total is not always the tests' sum. */
function totalOf(student: StudentReport): number {
  const weighted = student.results.some(({ weight }) => weight);
  return weighted && student.standing ? student.standing.points : markOf(student).score;
}

function testOf(result: ReportResult, prefix: string, language?: Language): GradescopeTest {
  const { earned = scoreOf(result), points = maxScoreOf(result) } = result.weight ?? {};
  const outcome = outcomeOf(result);
  const checked = outcome !== 'not-checked';
  const label = checked ? '' : `${feedbackPhrases(language)('outcome.not-checked')}. `;
  return {
    name: plainText(prefix + result.name),
    score: earned,
    max_score: points,
    ...(checked && { status: outcome === 'pass' ? 'passed' : 'failed' }),
    output: plainText(label + placedExplanationOf(result, language)),
    output_format: 'text',
  };
}
