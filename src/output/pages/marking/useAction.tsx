import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Alert } from '../../../web/common/Page';

export interface Action {
  /** Does nothing while the last one is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
  /** The same, for a form's submission. */
  readonly submit: (work: (fields: Record<string, string>) => Promise<unknown>) => (event: SubmitEvent) => void;
  readonly isBusy: boolean;
  /** Why the last one failed, to show beside its button. */
  readonly alert?: VNode;
}

export function useAction(): Action {
  const running = useRef(false);
  const [{ isBusy, problem }, setState] = useState<{ isBusy: boolean; problem?: string }>({ isBusy: false });
  const finish = (failure?: Error): void => {
    running.current = false;
    setState({ isBusy: false, problem: failure?.message });
  };
  const run: Action['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    setState({ isBusy: true });
    work().then(() => finish(), finish);
  };
  const submit: Action['submit'] = (work) => (event) => {
    event.preventDefault();
    run(() => work(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>));
  };
  return { run, submit, isBusy, alert: problem ? <Alert>{problem}</Alert> : undefined };
}
