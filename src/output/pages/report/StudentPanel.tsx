import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Alert } from '../../../web/common/Page';
import { TeacherComment } from '../common/Evidence';
import { shownId, type Work } from './classData';
import { Findings, type FindingActions } from './Findings';
import { PairList } from './PairList';
import { SourcePane, type Place, type SourceTools } from './SourcePane';
import { StudentHeader, type StudentProps } from './StudentHeader';
import { useLoaded, type Loaded } from './useLoaded';

/** The optional ones are what the marking page adds. */
interface StudentPanelProps extends StudentProps {
  work: Loaded<Work>;
  /** Between the reasons for a look and the findings. */
  above?: ComponentChildren;
  actions?: FindingActions;
  below?: ComponentChildren;
  /** Stays in sight under the evidence. */
  footer?: ComponentChildren;
  sourceTools?: SourceTools;
}

/** One student's evidence beside their source. */
export function StudentPanel(props: StudentPanelProps): VNode {
  const { data, student, choice, work, onChoose, onCompare } = props;
  const [place, setPlace] = useState<Place>();
  const evidence = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => evidence.current?.focus(), []);
  useEscape(() => onChoose(undefined));

  const { results = [], notes = [], sources = [] } = work.value ?? {};
  const pairs = (data.pairs ?? []).filter(({ students }) => students.includes(student.id));
  return (
    <section class="card student" aria-label="Student">
      <StudentHeader {...props} />
      <div class="panes">
        <div class="pane">
          <div ref={evidence} class="scrolls stacked findings" tabIndex={0} role="group" aria-label="Evidence">
            {work.problem && <Alert>{work.problem}</Alert>}
            {student.reasons.map(({ message }) => (
              <p class="caution message">{message}</p>
            ))}
            {student.standing.override && <TeacherComment override={student.standing.override} subject="mark" />}
            {props.above}
            {student.status === 'missing' && <p>Nothing was handed in.</p>}
            {notes.map((note) => (
              <p class="message hint">{note}</p>
            ))}
            {results.length > 0 && (
              <Findings
                results={results}
                sources={sources}
                first={choice.requirement}
                actions={props.actions}
                onShow={setPlace}
              />
            )}
            <PairList data={data} pairs={pairs} onCompare={onCompare} />
            {props.below}
          </div>
          {props.footer}
        </div>
        {sources.length > 0 && <SourcePane sources={sources} place={place} onMove={setPlace} {...props.sourceTools} />}
      </div>
    </section>
  );
}

export function ReadOnlyPanel(props: StudentProps): VNode {
  const work = useLoaded(() => props.data.readWork(props.student.id), []);
  const howToDecide = shownId(props.student) && (
    <p class="hint">
      This report is a copy. Decide on the marking page, which <code>referee review</code> opens for an output folder.
    </p>
  );
  return <StudentPanel {...props} work={work} below={howToDecide} />;
}

/** Takes the focus out of a field, where the keys that decide are only letters. */
export function focusEvidence(): void {
  document.querySelector<HTMLElement>('.findings')?.focus({ preventScroll: true });
}

/** Escape first leaves a field, and then the student. */
function useEscape(close: () => void): void {
  useLayoutEffect(() => {
    const listen = ({ key, target }: KeyboardEvent): void => {
      if (key !== 'Escape' || !(target instanceof Element) || target.closest('dialog')) return;
      if (target.matches('input, textarea')) focusEvidence();
      else close();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
