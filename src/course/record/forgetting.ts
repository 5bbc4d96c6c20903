import { plain, plainWords } from '../../support/spelling';
import { studentIn, type StudentState } from './studentRecord';

/** Stands where an erased student's name or id stood. */
export const ERASED = '(erased)';

/** An initial or a small number is more likely to be part of the sentence. */
const TELLING = /\p{L}.|.{3}/u;

/** All that a student is called by the platform. */
export function namesOf(state: StudentState): string[] {
  const { student, aliases = [] } = state.identity;
  const { name, members = [] } = studentIn(state);
  return [student.id, student.name, ...aliases, name, ...members];
}

/** Takes these names out of a text, also as files bear them: berg_anna, AnnaBergLab1 or anna2. */
export function withoutNames(text: string, names: readonly string[]): string {
  const words = names.flatMap((name) => plainWords(name.replace(/@.*/, ''))).filter((word) => TELLING.test(word));
  if (words.length === 0) return text;
  const word = `(${words.join('|')})`;
  const naming = RegExp(`^${word}((?<!\\d)\\d+)?$|${word}{2}`, 'u');
  return text.replace(/[\p{L}\p{M}\p{N}]+/gu, (found) => (naming.test(plain(found)) ? ERASED : found));
}
