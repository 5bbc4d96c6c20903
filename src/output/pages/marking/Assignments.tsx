import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AssignmentList, AssignmentSummary } from '../../../contract/assignments';
import type { Lab } from '../../../contract/handIns';
import { Alert } from '../../../web/common/Page';
import { Masthead } from '../report/Masthead';
import { useLoaded } from '../report/useLoaded';
import type { Api } from './api';
import { ConfirmButton } from './ConfirmButton';
import { moment } from './dates';
import { addressOf } from './opening';
import { useAction } from './useAction';

export const LABS: Record<Lab, string> = { dice: 'Dice', turtles: 'Speeding Turtles' };

export function Assignments({ api, onSignOut }: { api: Api; onSignOut: () => void }): VNode {
  const [erased, setErased] = useState<string>();
  const { value: assignments, problem } = useLoaded(() => newestFirst(api), [api, erased]);
  const { run, submit, alert } = useAction();
  const create = submit(async ({ title = '', lab }) => {
    const { id } = await api.json<AssignmentSummary>('', { method: 'POST', body: { title: title.trim(), lab } });
    location.hash = addressOf(id);
  });
  const erase = (id: string): void => run(() => api.json(`/${id}`, { method: 'DELETE' }).then(() => setErased(id)));

  return (
    <div class="lobby">
      <Masthead title="Assignments">
        <button class="button small" onClick={onSignOut}>
          Forget the token
        </button>
      </Masthead>
      <main class="stacked">
        <form class="card stacked" onSubmit={create}>
          <h2>New assignment</h2>
          <div class="inline-form">
            <label class="field">
              Title, as in your gradebook
              <input name="title" required placeholder="Labb 1" />
            </label>
            <label class="field">
              Lab
              <select name="lab">
                {Object.entries(LABS).map(([lab, title]) => (
                  <option value={lab}>{title}</option>
                ))}
              </select>
            </label>
            <button class="button primary">Create</button>
          </div>
        </form>
        {alert}
        {problem && <Alert>{problem}</Alert>}
        <ul class="stacked" aria-label="Assignments">
          {assignments?.map(({ id, title, lab, createdAt }) => (
            <li key={id} class="card row">
              <a href={addressOf(id)}>
                <h2 class="clipped">{title}</h2>
                <span class="hint">
                  {LABS[lab]} · {moment(createdAt)}
                </span>
              </a>
              <ConfirmButton
                label="Erase"
                subject={title}
                question="All work and marks go, for good."
                onConfirm={() => erase(id)}
              />
            </li>
          ))}
        </ul>
      </main>
    </div>
  );
}

async function newestFirst(api: Api, cursor?: string): Promise<AssignmentSummary[]> {
  const { assignments, next } = await api.json<AssignmentList>('', { query: { cursor } });
  return [...(next ? await newestFirst(api, next) : []), ...assignments.reverse()];
}
