import { OpenChoice } from '../../course/chooseAssignment';
import { UserError } from '../../support/userError';
import { Problem } from '../problem';

/** What the command says of a teacher's files, the service says too, with its parameters in place of the flags. */
export async function refusingAsRequest<Result>(work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof OpenChoice)
      throw new Problem(
        'invalid-request',
        `${error.question} Send one of "choices" as ?assignment.`,
        undefined,
        error.choices,
      );
    if (!(error instanceof UserError)) throw error;
    throw new Problem('invalid-request', inRequestTerms(error.message));
  }
}

export function inRequestTerms(text: string): string {
  return text.replace(/--(assignment|students) ?/g, '?$1=').replaceAll('a --rubric', 'a rubric');
}
