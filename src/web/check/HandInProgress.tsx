import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HandInView } from '../../contract/handIns';
import { insist, type ApiResult } from '../api/request';
import { Alert } from '../common/Page';
import { FeedbackFrame } from './FeedbackFrame';
import { inPlainWords, usePhrases } from './language';

const STEPS = ['queue.received', 'queue.queued', 'queue.running', 'queue.feedback'] as const;

type Answer = ApiResult<HandInView> | 'late' | undefined;

/** `children` stand above the feedback. */
export function HandInProgress({ id, children }: { id: string; children: ComponentChildren }): VNode {
  const path = `v1/hand-ins/${encodeURIComponent(id)}`;
  const answer = useHandIn(path);
  if (typeof answer === 'object' && answer.ok && answer.body.status === 'finished')
    return <FeedbackFrame path={`${path}/feedback`}>{children}</FeedbackFrame>;
  return <main class="check">{answer && <Standing answer={answer} />}</main>;
}

function Standing({ answer }: { answer: NonNullable<Answer> }): VNode {
  const phrase = usePhrases();
  if (answer === 'late') return <Alert>{phrase('queue.stillTrying')}</Alert>;
  if (!answer.ok) return <Alert>{inPlainWords(answer.body, phrase)}</Alert>;
  const { status, place } = answer.body;
  if (status === 'failed') return <Alert>{phrase('queue.failed')}</Alert>;
  const step = status === 'queued' ? 1 : 2;
  return (
    <section class="card standing">
      <h2 aria-live="polite">
        {place === undefined
          ? phrase('queue.checking')
          : place === 1
            ? phrase('queue.next')
            : phrase('queue.place', { place })}
      </h2>
      <ol>
        {STEPS.map((name, index) => (
          <li class={index < step ? 'done' : undefined} aria-current={index === step ? 'step' : undefined}>
            {phrase(name)}
          </li>
        ))}
      </ol>
      <p class="hint">{phrase('queue.keepsPlace')}</p>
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
