import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CreatedLink, LinkList, Role } from '../../../../contract/assignments';
import { CopyButton } from '../../../../web/common/CopyButton';
import { Alert } from '../../../../web/common/Page';
import { useLoaded } from '../../report/useLoaded';
import { ConfirmButton } from '../ConfirmButton';
import { moment } from '../dates';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';

const ROLES: Record<Role, { who: string; may: string }> = {
  assistant: {
    who: 'An assistant',
    may: 'Marks this assignment. Make one for each person, as decisions bear its name.',
  },
  student: { who: 'The students', may: 'Opens “Check my lab” with this rubric, and shows nothing of the class.' },
  teacher: { who: 'A teacher', may: 'Does all that you can in this assignment, and opens no other.' },
};
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function LinksPanel(): VNode {
  const { api, access } = useMarking();
  const [role, setRole] = useState<Role>('assistant');
  const [made, setMade] = useState<CreatedLink>();
  const [revoked, setRevoked] = useState<string>();
  const { value, problem } = useLoaded(() => api.json<LinkList>('/links'), [made, revoked]);
  const { run, submit, alert } = useAction();
  const make = submit(async ({ name = '' }) =>
    setMade(await api.json<CreatedLink>('/links', { method: 'POST', body: { role, name: name.trim() } })),
  );
  const revoke = (id: string): void =>
    run(() => api.json(`/links/${id}`, { method: 'DELETE' }).then(() => setRevoked(id)));

  return (
    <>
      <form class="inline-form" onSubmit={make}>
        <label class="field">
          For
          <select value={role} onChange={({ currentTarget }) => setRole(currentTarget.value as Role)}>
            {Object.entries(ROLES).map(([each, { who }]) => (
              <option value={each}>{who}</option>
            ))}
          </select>
        </label>
        <label class="field">
          Name
          <input key={made?.id} name="name" required placeholder={role === 'student' ? 'Autumn class' : 'Maja'} />
        </label>
        <button class="button primary">Make a link</button>
      </form>
      <p class="hint">{ROLES[role].may}</p>
      {role === 'student' && !access.takesChecks && (
        <p class="caution">
          This service takes no work from students until it is started with <code>--hand-ins</code>.
        </p>
      )}
      {alert}
      {made && made.id !== revoked && <NewLink link={made} />}
      {problem && <Alert>{problem}</Alert>}
      <ul class="listed" aria-label="Links">
        {value?.links.map(({ id, name, role: its, studentId, createdAt, expiresAt }) => (
          <li key={id} class="row">
            <p>
              <strong>{name}</strong> <small class="tag">{its === 'student' && !studentId ? 'students' : its}</small>{' '}
              <span class="hint">{expiresAt ? `until ${moment(expiresAt)}` : moment(createdAt)}</span>
            </p>
            <ConfirmButton label="Revoke" subject={name} question="It stops working." onConfirm={() => revoke(id)} />
          </li>
        ))}
      </ul>
    </>
  );
}

function NewLink({ link: { name, path } }: { link: CreatedLink }): VNode {
  const url = new URL(`..${path}`, location.href).href;
  return (
    <div class="teacher stacked">
      <strong role="status">Copy the link for {name} now. It is shown only once.</strong>
      <div class="inline-form">
        <input
          readOnly
          aria-label={`Link for ${name}`}
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <CopyButton text={url} subject={name} />
      </div>
      {LOOPBACK.test(location.hostname) && <p class="hint">With this address, it works on this computer only.</p>}
    </div>
  );
}
