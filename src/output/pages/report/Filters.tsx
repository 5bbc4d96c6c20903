import type { VNode } from 'preact';
import { grouped } from '../../../support/words';
import { Icon } from '../../../web/common/Icon';
import { FILTERS, type FilterName, type ViewProps } from './view';

export function Filters({ data, view, onChange }: ViewProps): VNode {
  const offered = (Object.keys(FILTERS) as FilterName[])
    .map((filter) => ({ filter, count: data.students.filter((student) => FILTERS[filter](student, data)).length }))
    .filter(({ filter, count }) => count > 0 || filter === view.filter);
  return (
    <div class="filters">
      <div class="segments" role="group" aria-label="Show">
        {offered.map(({ filter, count }) => (
          <button
            key={filter}
            aria-pressed={view.filter === filter}
            onClick={() => onChange({ filter, stuckOn: undefined })}
          >
            {filter} <small>{grouped(count)}</small>
          </button>
        ))}
      </div>
      <input
        type="search"
        aria-label="Find a name, id or group"
        placeholder="Name, id or group"
        value={view.search}
        onInput={({ currentTarget }) => onChange({ search: currentTarget.value })}
      />
      {view.stuckOn !== undefined && (
        <button class="button small" onClick={() => onChange({ stuckOn: undefined })}>
          Stuck on {data.requirements[view.stuckOn]?.name} <Icon name="cross" />
        </button>
      )}
    </div>
  );
}
