import type { VNode } from 'preact';
import type { PairView } from '../../../contract/marking';
import { nameOf, type ClassData } from './classData';
import { ShortList } from './ShortList';

interface PairListProps {
  data: ClassData;
  pairs: readonly PairView[];
  onCompare: (pair: PairView) => void;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function PairList({ data, pairs, onCompare }: PairListProps): VNode {
  return (
    <ShortList
      title="Similar hand-ins"
      hint="A reason to read both, not proof. No mark depends on it."
      items={pairs}
      first={3}
    >
      {(pair) => (
        <button class="entry spread" onClick={() => onCompare(pair)}>
          <span class="clipped">
            <bdi>{nameOf(pair.students[0], data)}</bdi> and <bdi>{nameOf(pair.students[1], data)}</bdi>
          </span>
          <strong>{percent(pair.shares.reduce((sum, share) => sum + share / 2, 0))}</strong>
        </button>
      )}
    </ShortList>
  );
}
