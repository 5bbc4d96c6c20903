import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptSummary } from '../../contract/assignments';
import type { ApiResult } from '../api/request';
import { Alert } from '../common/Page';
import type { ChosenFile } from './chosenFiles';
import type { Course } from './course';
import { inPlainWords, usePhrases } from './language';
import { sendAttempt } from './sending';

let lastChecked: { id: string; files: readonly ChosenFile[] } | undefined;

export function keepChecked(id: string, files: readonly ChosenFile[]): void {
  lastChecked = { id, files };
}

/** Hands in the very files that were just checked, for as long as the tab has them. */
export function HandInChecked({ course, id }: { course: Course; id: string }): VNode {
  const phrase = usePhrases();
  const [answer, setAnswer] = useState<ApiResult<AttemptSummary> | 'sending'>();
  if (answer !== 'sending' && answer?.ok) return <HandedIn attempt={answer.body} />;
  const reminder = <p class="only-checked">{phrase('form.onlyChecked')}</p>;
  if (lastChecked?.id !== id) return reminder;
  const { files } = lastChecked;
  const handIn = async (): Promise<void> => {
    if (answer === 'sending') return;
    setAnswer('sending');
    const next = await sendAttempt(course, files);
    if (next.ok) lastChecked = undefined;
    setAnswer(next);
  };
  return (
    <div class="next-step">
      {reminder}
      {answer && answer !== 'sending' && <Alert>{inPlainWords(answer.body, phrase)}</Alert>}
      <button class="button primary" aria-disabled={answer === 'sending'} onClick={() => void handIn()}>
        {phrase(answer === 'sending' ? 'form.sending' : 'form.handInChecked')}
      </button>
    </div>
  );
}

export function HandedIn({ attempt: { number } }: { attempt: AttemptSummary }): VNode {
  return (
    <p class="handed-in" role="status">
      {usePhrases()('earlier.handedIn', { number })}
    </p>
  );
}
