import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StudentRow } from '../../../../contract/marking';
import { Alert } from '../../../../web/common/Page';
import { distinctName } from '../../report/classData';
import { Dialog } from '../../report/Dialog';
import { finderOf } from '../../report/search';
import { ShortList } from '../../report/ShortList';
import { StudentMark } from '../../report/StudentMark';
import { useLoaded } from '../../report/useLoaded';
import { formOf, studentPath } from '../api';
import { ConfirmButton } from '../ConfirmButton';
import { FileDrop } from '../FileDrop';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';
import type { Desk } from './useDesk';

interface StepProps {
  desk: Desk;
  onDone: () => void;
}

const DIALOGS = { 'Attach work': AttachWork, 'Pair with…': ChoosePartner, 'Their feedback': FeedbackPreview };

export function MoreActions({ desk }: { desk: Desk }): VNode {
  const { api, access } = useMarking();
  const { id, name, attempt, cells } = desk.student;
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const { run, alert } = useAction();
  const Content = open && DIALOGS[open];
  const close = (): void => setOpen(undefined);
  const offered = (Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).filter(
    (title) => title !== 'Their feedback' || cells.length > 0,
  );
  const regrade = (): void => run(() => api.json('/regrade', { method: 'POST', query: { studentId: id } }));
  const erase = (): void => run(() => api.json(studentPath(id), { method: 'DELETE' }));
  return (
    <div class="row">
      {offered.map((title) => (
        <button class="button small" aria-haspopup="dialog" onClick={() => setOpen(title)}>
          {title}
        </button>
      ))}
      {access.role === 'teacher' && attempt > 0 && (
        <button class="button small" onClick={regrade}>
          Grade again
        </button>
      )}
      {access.role === 'teacher' && (
        <ConfirmButton
          label="Erase"
          subject={name}
          question="Their work, marks and row in the sheet go, for good."
          onConfirm={erase}
        />
      )}
      {alert}
      {Content && (
        <Dialog title={`${name}: ${open.replace('…', '').toLowerCase()}`} onClose={close}>
          <Content desk={desk} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}

function AttachWork({ desk: { student }, onDone }: StepProps): VNode {
  const { api } = useMarking();
  const { run, isBusy, alert } = useAction();
  const attach = (files: File[]): void =>
    run(() => api.json(studentPath(student.id, '/attempts'), { method: 'POST', body: formOf(files) }).then(onDone));
  return (
    <>
      <p>For work that came by mail, or that you have unpacked or corrected. It becomes their latest attempt.</p>
      <FileDrop invitation="Drop a zip or some .java files" isBusy={isBusy} onFiles={attach} />
      {alert}
    </>
  );
}

function ChoosePartner({ desk, onDone }: StepProps): VNode {
  const { students } = useMarking();
  const [search, setSearch] = useState('');
  const isFound = finderOf(search);
  const candidates = students.filter(
    ({ id, name, attempt, partner }) => id !== desk.student.id && attempt > 0 && !partner && isFound(`${name} ${id}`),
  );
  const pair = ({ id }: StudentRow): void => {
    onDone();
    void desk.decide([{ partner: id }]);
  };
  return (
    <>
      <p>{desk.student.name} gets the work and the mark of the one whom you pick, also when that one hands in again.</p>
      <input
        type="search"
        aria-label="Find the partner"
        placeholder="Name or id"
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <ShortList title="Who handed it in?" items={candidates} first={8}>
        {(candidate) => (
          <button class="entry spread" onClick={() => pair(candidate)}>
            <bdi class="clipped">{distinctName(candidate, students)}</bdi>
            <StudentMark student={candidate} />
          </button>
        )}
      </ShortList>
      {candidates.length === 0 && <p class="hint">Nobody who has handed in matches.</p>}
    </>
  );
}

function FeedbackPreview({ desk: { student } }: StepProps): VNode {
  const { api } = useMarking();
  const read = async (): Promise<string> => (await api.file(studentPath(student.id, '/feedback'))).text();
  const { value, problem } = useLoaded(read, [student.version]);
  if (problem) return <Alert>{problem}</Alert>;
  return <iframe class="preview" title="The page that the student gets" sandbox="" srcdoc={value} />;
}
