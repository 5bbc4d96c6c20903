import { OpenChoice } from '../../course/chooseAssignment';
import { UserError } from '../../support/userError';
import { Problem } from '../problem';

const WITH_FLAG = / with --(assignment|students)\b[^.]*/;

/**
 * What the command says of a teacher's files, the service says too. A script has a parameter for each flag and the
 * page has a field, so the text names neither, and `errors` says which is meant.
 */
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
    const [, path] = WITH_FLAG.exec(error.message) ?? [];
    const errors = path ? [{ path, message: `Send it again with ?${path}.` }] : undefined;
    throw new Problem('invalid-request', withoutFlags(error.message), errors);
  }
}

export function withoutFlags(text: string): string {
  return text
    .replace(WITH_FLAG, '')
    .replace('For one student, add --students folders.', "If it is one student's work, erase them and attach it.")
    .replaceAll('a --rubric', 'a rubric');
}

export function otherAssignment(sign: string): Problem {
  return new Problem('other-assignment', `This is another assignment. ${sign}`);
}
