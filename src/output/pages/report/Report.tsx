import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../support/words';
import type { ReportData } from '../../html/pageData';
import type { SimilarPair } from '../../../course/similarity/similarPairs';
import { Filters } from './Filters';
import { Grid } from './Grid';
import { Overview } from './Overview';
import { PairDialog } from './PairDialog';
import { StudentPanel, type Choice } from './StudentPanel';
import { studentsIn, WHOLE_CLASS, type View } from './view';

export function Report({ data }: { data: ReportData }): VNode {
  const [view, setView] = useState<View>(WHOLE_CLASS);
  const [choice, setChoice] = useState<Choice>();
  const [pair, setPair] = useState<SimilarPair>();
  const shown = useMemo(() => studentsIn(data.students, view), [data, view]);
  const change = (changes: Partial<View>): void => setView({ ...view, page: 0, ...changes });

  const opener = useRef<Element | null>(null);
  const choose = (chosen: Choice): void => {
    opener.current = document.activeElement;
    setChoice(chosen);
  };
  useLayoutEffect(() => {
    if (!choice && opener.current instanceof HTMLElement) opener.current.focus();
  }, [choice]);

  return (
    <div class="report" onKeyDown={({ key }) => key === 'Escape' && !pair && setChoice(undefined)}>
      <header class="masthead">
        <span class="logo">Tabletop referee</span>
        <h1>{data.title}</h1>
        {data.platform !== 'folders' && <span class="badge">{data.platform}</span>}
        <span class="badge">{counted(data.students.length, 'hand-in')}</span>
      </header>
      <main>
        <Filters data={data} view={view} onChange={change} />
        <Grid data={data} students={shown} view={view} choice={choice} onChange={change} onChoose={choose} />
      </main>
      <aside class="card" aria-label="The class" inert={choice !== undefined}>
        <Overview data={data} view={view} onChange={change} onChoose={choose} onCompare={setPair} />
      </aside>
      {choice && <StudentPanel data={data} choice={choice} onCompare={setPair} onClose={() => setChoice(undefined)} />}
      {pair && <PairDialog data={data} pair={pair} onClose={() => setPair(undefined)} />}
    </div>
  );
}
