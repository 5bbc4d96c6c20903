import { isSameLabel, isSameWord, parseDecimal, plain } from '../../support/spelling';
import { shown } from '../../support/words';
import type { WeightedRequirement } from '../markedClass';
import type { Decision } from '../rubric/markStudent';
import { markWords, maxPointsOf, type Rubric } from '../rubric/rubric';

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
  const labels = markWords(rubric);
  const step = rubric.scale?.find(({ label }) => (requirement ? isSameWord : isSameLabel)(label, result));
  const isPassFail = labels.length === 2;
  if (step && !requirement && !isPassFail) return step.label;
  const points = parseDecimal(result);
  // A requirement's 3 is points, also on a scale from 2 to 5.
  if (step && (isPassFail || points === undefined)) return step.passes;
  if (isSameWord(result, 'pass') || isSameWord(result, 'fail')) return isSameWord(result, 'pass');
  if (!requirement && !isPassFail && labels.some((label) => parseDecimal(label) !== undefined)) {
    return refuse(`the mark is one of ${labels.join(', ')}, not ${shown(result)}.`);
  }
  const words = labels.length === 0 || (requirement && !isPassFail) ? ['pass', 'fail'] : labels.toReversed();
  if (points === undefined)
    return refuse(`the result is ${words.join(', ')} or a number of points, not ${shown(result)}.`);
  const most = requirement?.points ?? (rubric.aboveMaximum ? Infinity : maxPointsOf(rubric));
  if (points > most) {
    refuse(`${requirement?.name ?? 'the mark'} has at most ${most} in the rubric's points, not ${result}.`);
  }
  return points;
}

/** One spelling for each result, which `readResult` reads back under any rubric that has it. */
export function resultText(value: Decision['value']): string {
  if (typeof value !== 'boolean') return String(value);
  return value ? 'pass' : 'fail';
}
