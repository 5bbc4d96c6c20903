import { isSameWord, parseDecimal, plain } from '../../support/spelling';
import { shown } from '../../support/words';
import type { WeightedRequirement } from '../markedClass';
import type { Decision } from '../rubric/markStudent';
import { maxPointsOf, type Rubric } from '../rubric/rubric';

/** Is given the cause, as the end of a sentence. */
export type Refuse = (cause: string) => never;

/** What a teacher has typed as the subject of a decision. Undefined is the mark as a whole. */
export function readRequirement(rubric: Rubric, typed: string, refuse: Refuse): WeightedRequirement | undefined {
  if (['', 'mark'].includes(plain(typed))) return undefined;
  const names = rubric.requirements.map(({ name }) => name);
  return (
    rubric.requirements.find(({ name }) => plain(name) === plain(typed)) ??
    refuse(`there is no requirement ${shown(typed)}. There are: mark, ${names.join(', ')}.`)
  );
}

/** What a teacher has typed as the result of a requirement or, without one, of the mark. */
export function readResult(
  rubric: Rubric,
  requirement: WeightedRequirement | undefined,
  result: string,
  refuse: Refuse,
): Decision['value'] {
  const { pass = 'pass', fail = 'fail' } = rubric.passFail ?? {};
  const says = (...words: string[]): boolean => words.some((word) => isSameWord(word, result));
  const value = says(pass, 'pass') || (says(fail, 'fail') ? false : parseDecimal(result));
  if (value === undefined) return refuse(`the result is ${pass}, ${fail} or a number of points, not ${shown(result)}.`);
  const most = requirement?.points ?? (rubric.aboveMaximum ? Infinity : maxPointsOf(rubric));
  if (typeof value === 'number' && value > most) {
    refuse(`${requirement?.name ?? 'the mark'} has at most ${most} in the rubric's points, not ${result}.`);
  }
  return value;
}
