import type { VNode } from 'preact';
import type { AttemptSummary } from '../../../../contract/assignments';
import type { DecisionView } from '../../../../contract/decisions';
import type { StudentView } from '../../../../contract/marking';
import { counted } from '../../../../support/words';
import { focusEvidence } from '../../report/StudentPanel';
import { ConfirmButton } from '../ConfirmButton';
import { moment } from '../dates';
import { useMarking } from '../markingContext';
import { describeDecision } from './describeDecision';

/** Every attempt and decision, the latest first. */
export function History({ student: { attempts, decisions, name } }: { student: StudentView }): VNode | null {
  const entries = [...attempts, ...decisions].sort((a, b) => a.at.localeCompare(b.at)).reverse();
  if (entries.length === 0) return null;
  return (
    <section aria-label="History">
      <h3>History</h3>
      <ol class="listed">
        {entries.map((entry) =>
          'number' in entry ? (
            <Attempt key={entry.number} attempt={entry} />
          ) : (
            <Decision key={`${entry.id} ${entry.requirement}`} decision={entry} name={name} />
          ),
        )}
      </ol>
    </section>
  );
}

function Attempt({ attempt: { number, round, at, by, via, late } }: { attempt: AttemptSummary }): VNode {
  const how = { download: `came in round ${round}`, attached: `was attached by ${by}`, student: 'was handed in here' };
  return (
    <li>
      <strong>Attempt {number}</strong> {how[via]}. {late && <small class="tag">late</small>}{' '}
      <time class="hint">{moment(at)}</time>
    </li>
  );
}

function Decision({ decision, name }: { decision: DecisionView; name: string }): VNode {
  const { live, students } = useMarking();
  const { id, by, at, state, comment, undoneBy, students: sharedBy = 1 } = decision;
  const what = describeDecision(decision, students);
  const undo = (): void => void live.undo([id], `${name}: ${by} ${what}.`).then(focusEvidence);
  const question = sharedBy > 1 ? `For all ${counted(sharedBy, 'student')} who share it?` : 'Take it back?';
  const stands = state === 'in-force' || state === 'waiting';
  return (
    <li class={stands ? 'row' : 'row past'}>
      <div>
        <strong>{by}</strong> {what}.{' '}
        {state !== 'in-force' && <small class="tag">{undoneBy ? `undone by ${undoneBy}` : state}</small>}{' '}
        <time class="hint">{moment(at)}</time>
        {comment && <p class="message">“{comment}”</p>}
      </div>
      {stands && <ConfirmButton label="Undo" subject={`${by} ${what}`} question={question} onConfirm={undo} />}
    </li>
  );
}
