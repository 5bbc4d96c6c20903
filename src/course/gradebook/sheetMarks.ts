// The marks that already stand in a sheet.
import { isSameLabel, isSameWord } from '../../support/spelling';
import type { StudentMark } from '../markedClass';
import { decidedMark } from '../rubric/marks';
import { markWords, sumOfPoints, type Rubric } from '../rubric/rubric';
import { hasSteps, numberIn, shareOf } from './sheet';

/** The platforms export hundredths. */
const ROUNDING = 0.006;
const CANVAS_WORDS: Partial<Record<string, number>> = { complete: 1, incomplete: 0 };

export function isBlank(cell: string): boolean {
  return cell === '' || cell === '-';
}

/** Whether writing `cell` would change the mark that stands as `before`. */
export function differs(before: string, cell: string, maximum = 0): boolean {
  if (isBlank(before) || isSameWord(before, cell)) return false;
  const [old, now] = [before, cell].map((each) => pointsIn(each, maximum));
  // Canvas exports "complete" as 0 where there are no points, and so tells nothing.
  if (old !== undefined && cell.endsWith('complete')) return false;
  return old === undefined || now === undefined || Math.abs(old - now) > ROUNDING;
}

/** The least share of full marks that a cell can stand for. Undefined for a word of the course's own. */
export function shareIn(cell: string, maximum = 0): number | undefined {
  const points = pointsIn(cell, maximum);
  if (points === undefined) return CANVAS_WORDS[cell.toLowerCase()];
  if (maximum > 0) return (points - ROUNDING) / maximum;
  return points === 0 ? 0 : undefined;
}

/** A word that the rubric does not know may be the highest of all. */
export function lowersMark(
  { cell, share }: { cell: string; share?: number },
  mark: StudentMark,
  rubric: Rubric,
): boolean {
  const words = markWords(rubric);
  if (share === undefined ? words.length === 0 : !hasSteps(rubric.scale)) return shareOf(mark) < (share ?? 1);
  const rankOf = (text = ''): number => words.findIndex((word) => isSameLabel(word, text));
  // Canvas exports a step as a score, which is read by the rubric's own limits.
  const points = sumOfPoints([(share ?? 0) * mark.maxPoints + ROUNDING]);
  const scored = share === undefined ? undefined : decidedMark({ value: points, comment: '' }, points, rubric)?.text;
  const rank = Math.max(rankOf(cell), rankOf(scored));
  return rank < 0 || rank > rankOf(mark.text);
}

function pointsIn(cell: string, maximum: number): number | undefined {
  return cell.endsWith('%') ? ((numberIn(cell.slice(0, -1)) ?? 0) * maximum) / 100 : numberIn(cell);
}
