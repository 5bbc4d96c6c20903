import { explanationOf, isProblem, maxScoreOf, scoreOf, type Report, type ReportResult } from './report';

/**
 * Gradescope's results.json.
 * @example {"score": 0, "output_format": "text", "test_output_format": "text", "test_name_format": "text", "tests": [{"name": "my bust", "score": 0, "max_score": 1, "status": "failed", "output": "Step 2: the pot should be 0, but yours is 7.", "output_format": "text"}]}
 */
export interface GradescopeResults {
  /**
   * The sum of the tests' scores.
   * @isInt
   */
  score: number;
  /** Remarks on the work as a whole. */
  output?: string;
  /** Plain text, so that nothing in a name is read as markup. */
  output_format: 'text';
  test_output_format: 'text';
  test_name_format: 'text';
  tests: GradescopeTest[];
}

export interface GradescopeTest {
  name: string;
  /** @isInt */
  score: number;
  /**
   * 1, or 0 for what carries no point.
   * @isInt
   */
  max_score: number;
  /** Absent for what was not checked. */
  status?: 'passed' | 'failed';
  output: string;
  output_format: 'text';
}

/** The file describes one submission, so with several students each test's name begins with its student's. */
export function gradescopeResults({ students }: Report): GradescopeResults {
  const prefix = (student: string): string => (students.length > 1 ? `${student}: ` : '');
  const tests = students.flatMap(({ name, results }) => results.map((result) => testOf(result, prefix(name))));
  const notes = students.flatMap(({ name, notes = [] }) => notes.map((note) => prefix(name) + note));
  return {
    score: tests.reduce((sum, test) => sum + test.score, 0),
    ...(notes.length > 0 && { output: notes.join('\n') }),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests,
  };
}

function testOf(result: ReportResult, prefix: string): GradescopeTest {
  const checked = result.verdict !== 'not-checked';
  return {
    name: prefix + result.name,
    score: scoreOf(result),
    max_score: maxScoreOf(result),
    ...(checked && { status: isProblem(result) ? 'failed' : 'passed' }),
    output: checked ? explanationOf(result) : `Not checked. ${explanationOf(result)}`,
    output_format: 'text',
  };
}
