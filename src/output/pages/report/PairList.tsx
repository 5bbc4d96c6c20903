import type { VNode } from 'preact';
import type { ReportData } from '../../html/pageData';
import type { SimilarPair } from '../../../course/similarity/similarPairs';
import { distinctName } from './namesakes';
import { ShortList } from './ShortList';

interface PairListProps {
  data: ReportData;
  pairs: readonly SimilarPair[];
  onCompare: (pair: SimilarPair) => void;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function PairList({ data, pairs, onCompare }: PairListProps): VNode {
  const nameAt = (position: number): string | undefined => {
    const student = data.students[position];
    return student && distinctName(student, data.students);
  };
  return (
    <ShortList
      title="Similar hand-ins"
      hint="A reason to read both, not proof. No mark depends on it."
      items={pairs}
      first={3}
    >
      {(pair) => (
        <button class="entry pair" onClick={() => onCompare(pair)}>
          <span class="clipped">
            <bdi>{nameAt(pair.students[0])}</bdi> and <bdi>{nameAt(pair.students[1])}</bdi>
          </span>
          <strong>{percent((pair.shares[0] + pair.shares[1]) / 2)}</strong>
        </button>
      )}
    </ShortList>
  );
}
