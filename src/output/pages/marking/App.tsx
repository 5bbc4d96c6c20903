import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { AccessView, AssignmentList } from '../../../contract/assignments';
import { Alert } from '../../../web/common/Page';
import { Masthead } from '../report/Masthead';
import { useLoaded } from '../report/useLoaded';
import { Api, Refusal } from './api';
import { Assignments } from './Assignments';
import { MarkingPage } from './MarkingPage';
import { keepToken, readOpening } from './opening';
import { useAction } from './useAction';

export function App(): VNode {
  const [{ assignment, token, isAdmin }, setOpening] = useState(readOpening);
  const reopen = (): void => setOpening(readOpening());
  useLayoutEffect(() => addEventListener('hashchange', reopen), []);
  const api = useMemo(() => new Api(token ?? '', assignment), [token, assignment]);
  const signIn = (adminToken: string): void => {
    keepToken('', assignment);
    keepToken(adminToken);
    reopen();
  };

  if (!token) return <SignIn onToken={signIn} />;
  if (!assignment) return <Assignments api={api} onSignOut={() => signIn('')} />;
  return <Opened key={`${assignment} ${token}`} api={api} isAdmin={isAdmin} onToken={signIn} />;
}

function Opened({ api, isAdmin, onToken }: { api: Api; isAdmin: boolean; onToken: (token: string) => void }): VNode {
  const { value: access, problem } = useLoaded(() => api.json<AccessView>('/access'), []);
  if (problem) return <SignIn problem={problem} onToken={onToken} />;
  if (access?.role === 'student') return <SignIn problem="This link is for students." onToken={onToken} />;
  return access ? <MarkingPage api={api} access={access} isAdmin={isAdmin} /> : <p class="loading">Loading…</p>;
}

function SignIn({ problem, onToken }: { problem?: string; onToken: (token: string) => void }): VNode {
  const { submit, alert } = useAction();
  const signIn = submit(async ({ token = '' }) => {
    const typed = token.trim();
    if (!(await isAdminToken(typed))) throw new Error('That is not the admin token.');
    onToken(typed);
  });
  return (
    <div class="lobby">
      <Masthead title="Marking" />
      <main class="stacked">
        {problem && <Alert>{problem}</Alert>}
        <form class="card stacked" onSubmit={signIn}>
          <h2>Mark a class</h2>
          <p>Open the link that your teacher sent you, or give the admin token to see every assignment.</p>
          <div class="inline-form">
            <label class="field">
              Admin token
              <input name="token" type="password" required autofocus autocomplete="off" />
            </label>
            <button class="button primary">Open</button>
          </div>
          {alert}
          <p class="hint">
            The service says where it keeps the token when it starts. This tab keeps it until it is closed.
          </p>
        </form>
      </main>
    </div>
  );
}

async function isAdminToken(token: string): Promise<boolean> {
  // No header can hold other characters.
  if (/[^ -~]/.test(token)) return false;
  try {
    await new Api(token).json<AssignmentList>('', { query: { limit: 1 } });
    return true;
  } catch (error) {
    if (error instanceof Refusal && [401, 403].includes(error.status)) return false;
    throw error;
  }
}
