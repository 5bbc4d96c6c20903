import type { VNode } from 'preact';
import { Alert } from '../../../../web/common/Page';
import type { Finding } from '../../../html/findings';
import type { StudentProps } from '../../report/StudentHeader';
import { StudentPanel } from '../../report/StudentPanel';
import { useMarking } from '../markingContext';
import { ChangedSources, ChangedVerdicts } from './Changes';
import { DecisionForm, type Option } from './DecisionForm';
import { History } from './History';
import { KeepOrDrop } from './KeepOrDrop';
import { useLineComments } from './LineComments';
import { MoreActions } from './MoreActions';
import { alikeInReasons, alikeOn } from './sameCause';
import { useDesk, type Desk } from './useDesk';

/** The report's panel, with the means to decide. */
export function MarkingPanel(props: StudentProps): VNode {
  const desk = useDesk(props.student);
  const { student, work, news } = desk;
  const { changes, sources = [] } = work.value ?? {};
  const lineComments = useLineComments(desk);
  const above = (
    <>
      {student.standing.override && student.attempt > 0 && (
        <p class="hint">The requirements count again if that is undone, under History.</p>
      )}
      <KeepOrDrop desk={desk} />
      {changes && <ChangedVerdicts changes={changes} />}
    </>
  );
  const below = work.value && (
    <>
      <History student={work.value} />
      <MoreActions desk={desk} />
    </>
  );
  const footer = work.value && (
    <footer class="stacked">
      {news.length > 0 && <Alert onDismiss={desk.acknowledge}>{news.join(' ')}</Alert>}
      {student.status !== 'grading' && <MarkForm desk={desk} />}
    </footer>
  );
  const changedSources = changes && (
    <ChangedSources id={student.partner ?? student.id} changes={changes} sources={sources} />
  );
  return (
    <StudentPanel
      {...props}
      work={work}
      above={above}
      actions={(finding, isCurrent) => <FindingForm desk={desk} finding={finding} isCurrent={isCurrent} />}
      below={below}
      footer={footer}
      sourceTools={{ ...lineComments, changes: changedSources }}
    />
  );
}

function MarkForm({ desk }: { desk: Desk }): VNode {
  const { assignment, students } = useMarking();
  const { markWords, maxPoints } = assignment;
  const inWords = markWords.length > 0;
  const results = inWords ? markWords : [...new Set([0, desk.student.standing.points, maxPoints])];
  return (
    <DecisionForm
      desk={desk}
      options={results.map((result) => ({ label: `${result}`, result }))}
      outOf={inWords ? undefined : maxPoints}
      alike={alikeInReasons(desk.student, students).filter(({ standing }) => !standing.override)}
      keys={{ focus: 'M', comment: 'G' }}
    />
  );
}

function FindingForm({ desk, finding, isCurrent }: { desk: Desk; finding: Finding; isCurrent: boolean }): VNode {
  const { assignment, students } = useMarking();
  const names = finding.map(({ name }) => name);
  const columns = names.map((name) => assignment.requirements.findIndex((each) => each.name === name));
  const all = names.length > 1 ? ` all ${names.length}` : '';
  const options: Option[] = [
    { label: `Pass${all}`, result: 'pass', shortcut: 'P' },
    { label: `Fail${all}`, result: 'fail', shortcut: 'F' },
  ];
  return (
    <DecisionForm
      desk={desk}
      requirements={names}
      options={options}
      outOf={names.length === 1 && finding[0].points > 0 ? finding[0].points : undefined}
      alike={alikeOn(columns, desk.student, students)}
      keys={{ comment: 'C', share: 'A' }}
      hasKeys={isCurrent}
    />
  );
}
