import { isSameLabel } from '../../support/spelling';
import type { MarkedResult, Override, StudentMark } from '../markedClass';
import { maxPointsOf, sumOfPoints, type Rubric, type Step } from './rubric';

export function earnedMark(results: readonly MarkedResult[], rubric: Rubric): StudentMark {
  const earned = sumOfPoints(results.map((result) => result.earned));
  const points = rubric.aboveMaximum ? earned : Math.min(earned, maxPointsOf(rubric));
  const meetsAll = results.every(
    (each) => each.counts !== 'required' || (each.outcome === 'pass' && each.earned >= each.points),
  );
  return markOf(points, stepReached(points, meetsAll, rubric), rubric);
}

/** The mark that the teacher gave to work that had `earned` points. Nothing for a step that the scale has lost since. */
export function decidedMark(
  { value, comment }: Override & { readonly value: number | boolean | string },
  earned: number,
  rubric: Rubric,
): StudentMark | undefined {
  const { scale } = rubric;
  const maxPoints = maxPointsOf(rubric);
  const override = { comment };
  if (typeof value === 'number')
    return { ...markOf(value, stepReached(value, value >= maxPoints, rubric), rubric), override };
  if (typeof value === 'boolean' && !scale)
    return { ...markOf(Number(value) * maxPoints, undefined, rubric), override };
  const step = scale?.find(({ label, passes }) =>
    typeof value === 'string' ? isSameLabel(label, value) : passes === value,
  );
  return step && { ...markOf(earned, step, rubric), override };
}

function stepReached(points: number, meetsAll: boolean, { scale = [] }: Rubric): Step | undefined {
  const missed = scale.findIndex(({ from }) => (from === 'all' ? !meetsAll : points < from));
  return scale.at(missed < 0 ? -1 : missed - 1);
}

function markOf(points: number, step: Step | undefined, rubric: Rubric): StudentMark {
  const mark = { status: 'marked', points, maxPoints: maxPointsOf(rubric) } as const;
  return step ? { ...mark, passed: step.passes, text: step.label } : { ...mark, text: `${points} / ${mark.maxPoints}` };
}
