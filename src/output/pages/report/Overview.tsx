import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SimilarPair } from '../../../course/similarity/similarPairs';
import { FailureChart } from './FailureChart';
import type { ViewProps } from './Filters';
import { distinctName } from './namesakes';
import { PairList } from './PairList';
import { ShortList } from './ShortList';
import type { Choice } from './StudentPanel';
import { studentsIn, WHOLE_CLASS } from './view';

interface OverviewProps extends ViewProps {
  onChoose: (choice: Choice) => void;
  onCompare: (pair: SimilarPair) => void;
}

export function Overview({ data, view, onChange, onChoose, onCompare }: OverviewProps): VNode {
  const waiting = useMemo(() => studentsIn(data.students, { ...WHOLE_CLASS, filter: 'Needs a look' }), [data]);
  return (
    <>
      <ShortList title="Needs a look" items={waiting} first={3}>
        {(student) => (
          <button class="entry look" onClick={() => onChoose({ student })}>
            <strong class="clipped">{distinctName(student, data.students)}</strong>
            <span class="clipped">{student.needsLook[0]?.message}</span>
          </button>
        )}
      </ShortList>
      <ShortList title="Warnings" items={data.warnings} first={3}>
        {(warning) => <p class="caution message">{warning}</p>}
      </ShortList>
      <FailureChart data={data} view={view} onChange={onChange} />
      <PairList data={data} pairs={data.pairs} onCompare={onCompare} />
      {data.pairs.length === 0 && <p class="hint">No two hand-ins are unusually alike.</p>}
      <ShortList title="Nothing handed in" items={data.nonSubmitters} first={5}>
        {(name) => <bdi>{name}</bdi>}
      </ShortList>
    </>
  );
}
