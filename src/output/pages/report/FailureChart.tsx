import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../../support/words';
import type { ClassData } from './classData';
import { ShortList } from './ShortList';
import type { ViewProps } from './view';

interface Bar {
  readonly column: number;
  readonly name: string;
  readonly counts: string;
  readonly failed: number;
  readonly undecided: number;
}

export function FailureChart({ data, view, onChange }: ViewProps): VNode | null {
  const bars = useMemo(() => barsOf(data), [data]);
  const longest = Math.max(...bars.map(({ failed, undecided }) => failed + undecided));
  if (!data.students.some(({ cells }) => cells.length > 0)) return null;
  if (bars.length === 0) return <h2>Nobody failed a requirement</h2>;
  return (
    <ShortList
      title="What the class failed"
      hint="Failed in red, undecided in yellow. Pick a bar to see who."
      items={bars}
      first={6}
    >
      {({ column, name, counts, failed, undecided }) => (
        <button
          class="entry bar"
          aria-label={`${name}: ${failed} failed, ${undecided} undecided`}
          aria-pressed={view.stuckOn === column}
          onClick={() => onChange({ stuckOn: view.stuckOn === column ? undefined : column, filter: 'All', search: '' })}
        >
          <span>
            {name} {counts !== 'required' && <small class="tag">{counts}</small>}
          </span>
          <span class="stack">
            {failed > 0 && <span class="failed" style={{ '--share': failed / longest }} data-count={grouped(failed)} />}
            {undecided > 0 && (
              <span class="undecided" style={{ '--share': undecided / longest }} data-count={grouped(undecided)} />
            )}
          </span>
        </button>
      )}
    </ShortList>
  );
}

function barsOf({ requirements, students }: ClassData): Bar[] {
  return requirements
    .map(({ name, counts }, column) => {
      const count = (outcome: string): number =>
        students.filter(({ cells }) => cells[column]?.outcome === outcome).length;
      return { column, name, counts, failed: count('fail'), undecided: count('invalid') };
    })
    .filter(({ failed, undecided }) => failed + undecided > 0)
    .sort((a, b) => b.failed - a.failed || b.undecided - a.undecided);
}
