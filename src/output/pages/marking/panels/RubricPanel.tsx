import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../../../../web/common/Page';
import { ConfirmButton } from '../ConfirmButton';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';
import { useDraft } from '../useDraft';

export function RubricPanel({ onDone }: { onDone: () => void }): VNode {
  const { api, live, assignment } = useMarking();
  const [opened] = useState(assignment.rubric);
  const [draft, setDraft] = useDraft('rubric');
  const { run, submit, isBusy, alert } = useAction();
  const finish = (text: string): void => {
    live.tell({ text: `${text} Any mark that changes is listed under “Marks that moved”.` });
    onDone();
  };
  const save = submit(async ({ rubric }) => {
    await api.json('/rubric', { method: 'PUT', body: { rubric } });
    setDraft('');
    finish('The rubric is saved.');
  });
  const regrade = (): void =>
    run(() => api.json('/regrade', { method: 'POST' }).then(() => finish('Everyone is being graded again.')));

  return (
    <form class="stacked" onSubmit={save}>
      <p class="hint">
        Edit it here, or give your own file to Add files. What you delete keeps its default. Saving marks everyone anew,
        and keeps the decisions.
      </p>
      <textarea
        name="rubric"
        class="rubric"
        aria-label="The rubric’s text"
        required
        spellcheck={false}
        value={draft || opened}
        onInput={({ currentTarget }) => setDraft(currentTarget.value || ' ')}
      />
      {assignment.rubric !== opened && !isBusy && (
        <Alert>Someone else has changed the rubric since you opened it. Saving replaces theirs.</Alert>
      )}
      {alert}
      <div class="row">
        <button class="button primary" aria-disabled={isBusy}>
          Save the rubric
        </button>
        {draft && (
          <button type="button" class="button" onClick={() => setDraft('')}>
            Discard my edits
          </button>
        )}
        <ConfirmButton
          label="Grade again"
          subject="everyone"
          question="This runs everyone’s code again."
          onConfirm={regrade}
        />
      </div>
    </form>
  );
}
