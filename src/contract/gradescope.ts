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
