import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PairView } from '../../../contract/marking';
import { counted } from '../../../support/words';
import { useShortcut } from '../../../web/common/useShortcut';
import { studentWith, type ClassData } from './classData';
import { Filters } from './Filters';
import { Grid } from './Grid';
import { Masthead } from './Masthead';
import { Overview } from './Overview';
import { PairDialog } from './PairDialog';
import type { StudentProps } from './StudentHeader';
import { studentsIn, WHOLE_CLASS, type Choice, type View } from './view';

interface ReportProps {
  data: ClassData;
  /** Shows one student. */
  Panel: ComponentType<StudentProps>;
  /** At the end of the masthead. */
  tools?: ComponentChildren;
  /** Above the grid. */
  children?: ComponentChildren;
}

/** The class and its students, in report.html and on the marking page alike. */
export function Report({ data, Panel, tools, children }: ReportProps): VNode {
  const [view, setView] = useState<View>(WHOLE_CLASS);
  const [choice, setChoice] = useState<Choice>();
  const [pair, setPair] = useState<PairView>();
  const shown = useMemo(() => studentsIn(data, view), [data, view]);
  const waiting = useMemo(() => studentsIn(data, { ...WHOLE_CLASS, filter: 'Needs a look' }), [data]);
  const change = (changes: Partial<View>): void => setView({ ...view, page: 0, ...changes });
  const student = studentWith(choice?.id, data);

  const opener = useRef<Element | null>(null);
  const choose = (chosen: Choice | undefined): void => {
    if (!student) opener.current = document.activeElement;
    setChoice(chosen);
  };
  useLayoutEffect(() => {
    if (!student && opener.current instanceof HTMLElement) opener.current.focus();
  }, [!student]);

  useBackButton(student !== undefined, () => setChoice(undefined));

  /** The next in the list who still needs a look, and after the last of those the first in the class. */
  const lookAtNext = (): void => {
    const ids = new Set(waiting.map(({ id }) => id));
    const among = choice?.among ?? [];
    const next = among.slice(among.findIndex(({ id }) => id === choice?.id) + 1).find(({ id }) => ids.has(id));
    choose(next ? { id: next.id, among } : waiting[0] && { id: waiting[0].id, among: waiting });
  };
  useShortcut('n', lookAtNext);

  const handIns = data.students.filter(({ attempt }) => attempt > 0).length;
  const viewProps = { data, view, onChange: change, onChoose: choose };
  return (
    <div class="report">
      <Masthead title={data.title}>
        {data.platform && data.platform !== 'folders' && <span class="badge">{data.platform}</span>}
        <span class="badge">{counted(handIns, 'hand-in')}</span>
        {tools}
      </Masthead>
      <main inert={student !== undefined}>
        {children}
        <Filters {...viewProps} />
        <Grid {...viewProps} students={shown} />
      </main>
      <aside class="card overview stacked" aria-label="The class" inert={student !== undefined}>
        <Overview {...viewProps} waiting={waiting} onLook={lookAtNext} onCompare={setPair} />
      </aside>
      {choice && student && (
        <Panel
          key={student.id}
          data={data}
          student={student}
          choice={choice}
          waiting={waiting.length}
          onChoose={choose}
          onLook={lookAtNext}
          onCompare={setPair}
        />
      )}
      {pair && <PairDialog data={data} pair={pair} onClose={() => setPair(undefined)} />}
    </div>
  );
}

/** A student fills the page, so the browser's Back must lead to the class. One entry of the history serves them all. */
function useBackButton(isOpen: boolean, close: () => void): void {
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    if (history.state !== 'student') history.pushState('student', '');
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, [isOpen]);
}
