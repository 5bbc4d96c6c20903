import type { VNode } from 'preact';
import { useEffect, useState, type Inputs } from 'preact/hooks';
import type { ApiResult, Refusal } from '../api/request';
import { Alert } from '../common/Page';
import { inPlainWords, usePhrases } from './language';

/** The answer once it has come, and a way to ask again. The last answer stays until the next comes. */
export function useAnswer<Body>(
  ask: () => Promise<ApiResult<Body>>,
  inputs: Inputs = [],
): [ApiResult<Body> | undefined, () => void] {
  const [answer, setAnswer] = useState<ApiResult<Body>>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    void ask().then((next) => isWanted && setAnswer(next));
    return () => void (isWanted = false);
  }, [tries, ...inputs]);
  const askAgain = (): void => {
    setAnswer((last) => (last?.ok ? last : undefined));
    setTries((count) => count + 1);
  };
  return [answer, askAgain];
}

export function Loading(): VNode {
  return <p role="status">{usePhrases()('check.loading')}</p>;
}

export function Refused({ refusal, lead, retry }: { refusal: Refusal; lead?: string; retry: () => void }): VNode {
  const phrase = usePhrases();
  return (
    <div class="next-step">
      <Alert>
        {lead} {inPlainWords(refusal, phrase)}
      </Alert>
      <button type="button" class="button" onClick={retry}>
        {phrase('check.retry')}
      </button>
    </div>
  );
}
