import type { Grader } from '../../grader/grader';
import { UserError } from '../../support/userError';
import type { Rubric } from './rubric';

/** The one check of a rubric that takes a compiler. Without it, a slip in a test would fail the whole class. */
export async function requireSoundTests(
  { tests = [] }: Pick<Rubric, 'tests'>,
  grader: Pick<Grader, 'faultInTest'>,
): Promise<void> {
  for (const { requirement, body, place } of tests) {
    const fault = await grader.faultInTest(body);
    if (fault !== undefined) throw new UserError(`${place}: the test of "${requirement}" ${fault}`);
  }
}
