import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MarkedStudent } from '../../../course/markedClass';
import { groupBy } from '../../../support/groupBy';
import { Icon } from '../../../web/common/Icon';
import { Mark } from '../common/Mark';
import { OUTCOMES, OutcomeSign } from '../common/Outcome';
import type { ViewProps } from './Filters';
import { GridFooter, PAGE_SIZE } from './GridFooter';
import { keepOneTabStop, moveInGrid } from './gridKeys';
import type { Choice } from './StudentPanel';
import type { Column } from './view';

interface RowProps {
  choice?: Choice;
  onChoose: (choice: Choice) => void;
}

export function Grid(props: ViewProps & RowProps & { students: readonly MarkedStudent[] }): VNode {
  const { data, view, students, onChange } = props;
  const table = useRef<HTMLTableElement>(null);
  const byName = useMemo(() => groupBy(data.students, ({ name }) => name), [data]);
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
              {data.requirements.map(({ name, counts }, column) =>
                heading(column, <RequirementLabel name={name} counts={counts} />, `requirement ${counts}`),
              )}
            </tr>
          </thead>
          <tbody>
            {students.slice(view.page * PAGE_SIZE, (view.page + 1) * PAGE_SIZE).map((student) => (
              <Row
                key={student.id}
                student={student}
                hasNamesake={byName.get(student.name)?.length !== 1}
                choice={props.choice}
                onChoose={props.onChoose}
              />
            ))}
          </tbody>
        </table>
        {students.length === 0 && <p class="nobody hint">No student matches.</p>}
      </div>
      <GridFooter count={students.length} page={view.page} onTurn={(page) => onChange({ page })} />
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

function Row({
  student,
  hasNamesake,
  choice,
  onChoose,
}: RowProps & { student: MarkedStudent; hasNamesake: boolean }): VNode {
  const { name, id, late, mark, results, needsLook } = student;
  const isChosen = choice?.student === student;
  return (
    <tr class={needsLook.length > 0 ? 'look' : undefined} aria-selected={isChosen}>
      <th scope="row" class="who">
        <button tabIndex={-1} title={`${name} (${id})`} onClick={() => onChoose({ student })}>
          <bdi class="clipped">{name}</bdi>
          {hasNamesake && <small class="tag clipped">{id}</small>}
          {late && <small class="tag">late</small>}
          {needsLook.length > 0 && (
            <span role="img" aria-label="needs a look">
              <Icon name="warning" />
            </span>
          )}
        </button>
      </th>
      <td class="total">
        <button tabIndex={-1} class={mark.override && 'overridden'} onClick={() => onChoose({ student })}>
          <Mark mark={mark} />
        </button>
      </td>
      {results.map((result) => (
        <td class={isChosen && choice.result === result ? 'chosen' : undefined}>
          <button
            tabIndex={-1}
            title={`${result.name}: ${OUTCOMES[result.outcome].word.toLowerCase()}`}
            onClick={() => onChoose({ student, result })}
          >
            <OutcomeSign result={result} />
          </button>
        </td>
      ))}
    </tr>
  );
}
