import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PairView } from '../../../contract/marking';
import { distinctName, type Row } from './classData';
import { FailureChart } from './FailureChart';
import { PairList } from './PairList';
import { ShortList } from './ShortList';
import { MovedFrom, StudentMark } from './StudentMark';
import { studentsIn, WHOLE_CLASS, type Choice, type ViewProps } from './view';

interface OverviewProps extends ViewProps {
  /** Those who need a look. */
  waiting: readonly Row[];
  onLook: () => void;
  onChoose: (choice: Choice) => void;
  onCompare: (pair: PairView) => void;
}

export function Overview({ data, view, waiting, onChange, onLook, onChoose, onCompare }: OverviewProps): VNode {
  const moved = useMemo(() => studentsIn(data, { ...WHOLE_CLASS, filter: 'Moved' }), [data]);
  const missing = useMemo(() => studentsIn(data, { ...WHOLE_CLASS, filter: 'Missing' }), [data]);
  const name = (student: Row): VNode => <bdi class="clipped">{distinctName(student, data.students)}</bdi>;
  const start = (
    <button class="button small primary" aria-keyshortcuts="N" onClick={onLook}>
      Go through them <kbd aria-hidden="true">N</kbd>
    </button>
  );
  return (
    <>
      <ShortList title="Needs a look" action={start} items={waiting} first={3}>
        {(student) => (
          <button class="entry look" onClick={() => onChoose({ id: student.id, among: waiting })}>
            {name(student)}
            <span class="clipped">{student.reasons[0]?.message}</span>
          </button>
        )}
      </ShortList>
      <ShortList title="Warnings" items={data.warnings} first={3}>
        {(warning) => <p class="caution message">{warning}</p>}
      </ShortList>
      <ShortList title="Marks that moved" items={moved} first={4}>
        {(student) => (
          <button class="entry spread" onClick={() => onChoose({ id: student.id, among: moved })}>
            {name(student)}
            <span>
              <MovedFrom student={student} /> <StudentMark student={student} />
            </span>
          </button>
        )}
      </ShortList>
      <FailureChart data={data} view={view} onChange={onChange} />
      <PairList data={data} pairs={data.pairs ?? []} onCompare={onCompare} />
      {data.pairs?.length === 0 && <p class="hint">No two hand-ins are unusually alike.</p>}
      <ShortList title="Nothing handed in" items={missing} first={5}>
        {(student) => (
          <button class="entry spread" onClick={() => onChoose({ id: student.id, among: missing })}>
            {name(student)}
          </button>
        )}
      </ShortList>
    </>
  );
}
