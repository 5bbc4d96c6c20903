import type { VNode } from 'preact';
import type { SentMark } from '../../../../contract/lti';
import { counted } from '../../../../support/words';
import { Alert } from '../../../../web/common/Page';
import { nameOf } from '../../report/classData';
import { ShortList } from '../../report/ShortList';
import { studentPath, type Call } from '../api';
import { LABS } from '../Assignments';
import { ConfirmButton } from '../ConfirmButton';
import { moment } from '../dates';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';
import { STATES, usePassback } from '../usePassback';

/** For an assignment that is launched from a course: what its gradebook has, and the releasing of marks. */
export function GradebookPanel(): VNode {
  const { api, access, assignment, students } = useMarking();
  const { value: passback, problem } = usePassback();
  const { run, isBusy, alert } = useAction();
  if (!passback) return problem ? <Alert>{problem}</Alert> : <p class="loading">Loading…</p>;

  const isTeacher = access.role === 'teacher';
  const send = (path: string, call: Call): void => run(() => api.json(path, call));
  const inState = (...states: string[]): SentMark[] => passback.students.filter(({ state }) => states.includes(state));
  const toRelease = inState('unreleased', 'refused').length;
  const entry = ({ id, state, arrived, refusal }: SentMark): VNode => {
    const name = nameOf(id, { students });
    const mark = students.find((student) => student.id === id)?.standing.text;
    return (
      <div class="row">
        <p>
          <bdi>{name}</bdi> <strong>{mark}</strong>{' '}
          <span class="hint">{refusal ?? (state !== 'arrived' && arrived && `Last sent: ${arrived}`)}</span>
        </p>
        {isTeacher && state === 'refused' && (
          <ConfirmButton
            label="Send anyway"
            subject={name}
            question="It replaces the gradebook’s mark."
            onConfirm={() => send(studentPath(id, '/release'), { method: 'POST' })}
          />
        )}
      </div>
    );
  };

  return (
    <>
      <p>
        Marks and feedback go to <strong>{passback.link}</strong> in <strong>{assignment.course}</strong>. A mark that
        is held is never sent.
      </p>
      {isTeacher && assignment.tally.missing === students.length && (
        <label class="field">
          Lab, which can be changed until someone hands in. Changing it resets the rubric.
          <select
            value={assignment.lab}
            onChange={({ currentTarget }) => send('/lab', { method: 'PUT', body: { lab: currentTarget.value } })}
          >
            {Object.entries(LABS).map(([lab, title]) => (
              <option value={lab}>{title}</option>
            ))}
          </select>
        </label>
      )}
      {!access.takesChecks && (
        <p class="caution">
          Students can hand in nothing until the service is started with <code>--hand-ins</code>.
        </p>
      )}
      {passback.problem && (
        <Alert>
          {passback.problem} {passback.retryAt && `Next try: ${moment(passback.retryAt)}.`}
        </Alert>
      )}
      {passback.rosterProblem && (
        <p class="caution">The roster is incomplete, so students are added as they come. {passback.rosterProblem}</p>
      )}
      {isTeacher && (
        <div class="row">
          <button
            class="button primary"
            aria-disabled={isBusy || toRelease === 0}
            onClick={() => toRelease > 0 && send('/release', { method: 'POST' })}
          >
            Release {counted(toRelease, 'mark')}
          </button>
          <label class="switch">
            <input
              type="checkbox"
              checked={passback.automatic}
              onChange={() => send('/passback', { method: 'PUT', body: { automatic: !passback.automatic } })}
            />
            Release by itself, whatever is decided and needs no look
          </label>
        </div>
      )}
      {alert}
      {Object.entries(STATES).map(([state, title]) => (
        <ShortList key={state} title={title} items={inState(state)} first={5}>
          {entry}
        </ShortList>
      ))}
    </>
  );
}
