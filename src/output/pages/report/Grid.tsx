import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { groupBy } from '../../../support/groupBy';
import { Icon } from '../../../web/common/Icon';
import { OUTCOMES, OutcomeSign } from '../common/Outcome';
import { shownId, type Row } from './classData';
import { GridFooter, PAGE_SIZE } from './GridFooter';
import { keepOneTabStop, moveInGrid } from './gridKeys';
import { StudentMark } from './StudentMark';
import { columnsOf, type Choice, type Column, type ViewProps } from './view';

interface GridProps extends ViewProps {
  students: readonly Row[];
  onChoose: (choice: Choice) => void;
}

export function Grid({ data, view, students, onChange, onChoose }: GridProps): VNode {
  const table = useRef<HTMLTableElement>(null);
  const byName = useMemo(() => groupBy(data.students, ({ name }) => name), [data]);
  const columns = useMemo(() => columnsOf(data), [data]);
  // The list can shrink while it is shown.
  const page = Math.min(view.page, Math.floor(Math.max(0, students.length - 1) / PAGE_SIZE));
  useLayoutEffect(() => void (table.current && keepOneTabStop(table.current)));
  useLayoutEffect(() => table.current?.parentElement?.scrollTo({ top: 0 }), [view]);

  // A third click brings back the first order.
  const heading = (column: Column, label: ComponentChildren, style: string): VNode => {
    const sort = view.sort?.column === column ? view.sort : undefined;
    const next = sort?.descending ? undefined : { column, descending: sort !== undefined };
    return (
      <th scope="col" class={style} aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}>
        <button tabIndex={-1} onClick={() => onChange({ sort: next })}>
          {label}
        </button>
      </th>
    );
  };

  return (
    <div class="card grid">
      <div class="scrolls">
        <table
          ref={table}
          role="grid"
          aria-label="Students by requirement"
          onKeyDown={(event) => moveInGrid(event.currentTarget, event)}
          onFocusIn={(event) => keepOneTabStop(event.currentTarget)}
        >
          <thead>
            <tr>
              {heading('name', 'Student', 'who')}
              {heading('mark', 'Mark', 'total')}
              {columns.map(({ name, counts, column }) =>
                heading(column, <RequirementLabel name={name} counts={counts} />, `requirement ${counts}`),
              )}
            </tr>
          </thead>
          <tbody>
            {students.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((student) => (
              <GridRow
                key={student.id}
                student={student}
                hasNamesake={byName.get(student.name)?.length !== 1}
                columns={columns}
                onChoose={(requirement) => onChoose({ id: student.id, requirement, among: students })}
              />
            ))}
          </tbody>
        </table>
        {students.length === 0 && (
          <p class="nobody hint">{data.students.length > 0 ? 'No student matches.' : 'There are no students yet.'}</p>
        )}
      </div>
      <GridFooter count={students.length} page={page} onTurn={(to) => onChange({ page: to })} />
    </div>
  );
}

/** Where room is short, the class's name gives way, as what follows it tells the columns apart. */
function RequirementLabel({ name, counts }: { name: string; counts: string }): VNode {
  const [owner, ...rest] = name.split(':');
  return (
    <span class="label" title={counts === 'required' ? name : `${name} (${counts})`}>
      <span class="clipped">{owner}</span>
      {rest.map((part) => `:${part}`)}
    </span>
  );
}

interface GridRowProps {
  student: Row;
  columns: ReturnType<typeof columnsOf>;
  hasNamesake: boolean;
  onChoose: (requirement?: string) => void;
}

function GridRow({ student, columns, hasNamesake, onChoose }: GridRowProps): VNode {
  const { name, late, standing, cells, needsLook } = student;
  const id = shownId(student);
  return (
    <tr class={needsLook ? 'look' : undefined}>
      <th scope="row" class="who">
        <button tabIndex={-1} title={id ? `${name} (${id})` : name} onClick={() => onChoose()}>
          <bdi class="clipped">{name}</bdi>
          {hasNamesake && id && <small class="tag clipped">{id}</small>}
          {late && <small class="tag">late</small>}
          {needsLook && (
            <span role="img" aria-label="needs a look">
              <Icon name="warning" />
            </span>
          )}
        </button>
      </th>
      <td class="total">
        <button tabIndex={-1} class={standing.override && 'overridden'} onClick={() => onChoose()}>
          <StudentMark student={student} />
        </button>
      </td>
      {columns.map(({ name: requirement, counts, column }) => {
        const { outcome, decided, remarked } = cells[column] ?? {};
        const title = `${requirement}: ${outcome ? OUTCOMES[outcome].word.toLowerCase() : 'no result'}`;
        const flags = { override: decided ? { comment: '' } : undefined, note: remarked ? '' : undefined };
        return (
          <td>
            <button tabIndex={-1} title={title} onClick={() => onChoose(requirement)}>
              {outcome && <OutcomeSign result={{ outcome, counts, ...flags }} />}
            </button>
          </td>
        );
      })}
    </tr>
  );
}
