import type { MarkedResult, WeightedRequirement } from '../../course/markedClass';

/** The `scenarios` requirements mean something only to those who use Gradable: by implementing it, or by the rubric. */
export function isUnusedRow(result: WeightedRequirement & Pick<MarkedResult, 'outcome'>): boolean {
  const { name, counts, points, outcome } = result;
  const isAskedFor = counts === 'required' || (counts === 'extra' && points > 0);
  return name.endsWith(': scenarios') && outcome === 'not-checked' && !isAskedFor;
}
