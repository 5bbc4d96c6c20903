import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HandInView } from '../../contract/handIns';
import { complaintOf, STILL_TRYING } from '../api/complaints';
import { insist, type ApiResult } from '../api/request';
import { Alert } from '../common/Page';
import { FeedbackFrame } from './FeedbackFrame';

const STEPS = ['Received', 'In the queue', 'Being checked', 'Feedback'];
const FAILED = 'The referee had trouble of its own, which says nothing about your work. Please send it again.';

type Answer = ApiResult<HandInView> | 'late' | undefined;

export function HandInProgress({ id }: { id: string }): VNode {
  const path = `v1/hand-ins/${encodeURIComponent(id)}`;
  const answer = useHandIn(path);
  if (typeof answer === 'object' && answer.ok && answer.body.status === 'finished')
    return <FeedbackFrame path={`${path}/feedback`} />;
  return <main class="check">{answer && <Standing answer={answer} />}</main>;
}

function Standing({ answer }: { answer: NonNullable<Answer> }): VNode {
  if (answer === 'late') return <Alert>{STILL_TRYING}</Alert>;
  if (!answer.ok) return <Alert>{complaintOf(answer.body)}</Alert>;
  const { status, place } = answer.body;
  if (status === 'failed') return <Alert>{FAILED}</Alert>;
  const step = status === 'queued' ? 1 : 2;
  return (
    <section class="card standing">
      <h2 aria-live="polite">
        {place === undefined
          ? 'Checking your lab…'
          : place === 1
            ? 'You are next'
            : `You are number ${place} in the queue`}
      </h2>
      <ol>
        {STEPS.map((name, index) => (
          <li class={index < step ? 'done' : undefined} aria-current={index === step ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <p class="hint">
        Your feedback will appear here. You keep your place if you reload this page or come back to it.
      </p>
    </section>
  );
}

/** Asks again until it is graded. Each wait is short, so that the place in the queue stays fresh. */
function useHandIn(path: string): Answer {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const asking = new AbortController();
    async function ask(wait: number): Promise<void> {
      const request = { method: 'GET', path: `${path}?wait=${wait}` } as const;
      const next = await insist<HandInView>(request, asking.signal, () => setAnswer('late'));
      setAnswer(next);
      if (next?.ok && ['queued', 'running'].includes(next.body.status)) void ask(1.5);
    }
    void ask(0);
    return () => asking.abort();
  }, [path]);
  return answer;
}
