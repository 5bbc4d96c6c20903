import { plain, plainWords } from '../support/spelling';
import { UserError } from '../support/userError';

/** A Canvas column is `Title (id)`. */
export const TITLE_AND_ID = /^(?<title>.+?)\s*\((?<id>\d+)\)$/s;

/** The teacher must say which assignment is meant. */
export class OpenChoice extends UserError {
  constructor(
    readonly question: string,
    readonly choices: readonly string[],
  ) {
    super(`${question} Choose one:${choices.map((choice) => `\n  --assignment "${choice}"`).join('')}`);
  }
}

/** The one choice that `--assignment` names, in full or by some of its words. "Lab 1" is not "Lab 10". */
export function chooseAssignment(choices: readonly string[], asked: string | undefined, source: string): string {
  const words = (text: string): string => ` ${plainWords(text).join(' ')} `;
  const tests: ((choice: string, name: string) => boolean)[] = [
    (choice, name) => choice === name,
    (choice, name) =>
      Object.values(TITLE_AND_ID.exec(choice)?.groups ?? [choice]).some((part) => plain(part) === plain(name)),
    (choice, name) => words(choice).includes(words(name)),
  ];
  const fits = asked === undefined ? [choices] : tests.map((test) => choices.filter((choice) => test(choice, asked)));
  const [only, ...others] = fits.find((found) => found.length > 0) ?? [];
  if (only !== undefined && others.length === 0) return only;

  const cause = only === undefined ? 'no assignment' : 'several assignments';
  const question = `${source} has ${cause}${asked === undefined ? '' : ` called "${asked}"`}.`;
  throw new OpenChoice(question, only === undefined ? choices : [only, ...others]);
}
