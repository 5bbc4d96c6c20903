import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { UploadView } from '../../../../contract/marking';
import { counted } from '../../../../support/words';
import { Alert } from '../../../../web/common/Page';
import { nameOf } from '../../report/classData';
import { ShortList } from '../../report/ShortList';
import { useLoaded } from '../../report/useLoaded';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';

const FILES = {
  'gradebook.csv': 'The sheet with the marks, to import',
  'feedback.zip': 'Each student’s feedback, to upload',
  'marks.csv': 'Every verdict and mark, to keep',
  'report.html': 'This page as one file, for the staff only',
};
const TO_UPLOAD = ['gradebook.csv', 'feedback.zip'];
/** A browser reads a file some time after the click. */
const KEPT_MS = 60_000;

export function HandBackPanel(): VNode {
  const { api, assignment, students, drafts } = useMarking();
  const { status, tally, sheet, rounds, version, course } = assignment;
  const [since, setSince] = useState<string>();
  const [semicolons, setSemicolons] = useState(false);
  const { run, isBusy, alert } = useAction();
  const isReady = status === 'ready';
  const { value: upload, problem } = useLoaded(
    async () => (isReady && !course ? api.json<UploadView>('/upload', { query: { since } }) : undefined),
    [isReady && version, since],
  );
  if (!isReady)
    return <p role="status">The class is still being graded. The files are here as soon as that is done.</p>;

  const download = (name: string): void =>
    run(async () => {
      const query = { since, semicolons: (name === 'marks.csv' && semicolons) || undefined };
      const href = URL.createObjectURL(await api.file(`/${name}`, { query }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    });
  const unsent = new Set([...drafts.values()].flatMap(({ studentId }) => studentId ?? []));
  return (
    <>
      {unsent.size > 0 && (
        <p class="caution">
          You have typed a comment and not saved it, for {[...unsent].map((id) => nameOf(id, { students })).join(' · ')}
          .
        </p>
      )}
      {tally.undecided > 0 && !course && (
        <p class="caution">
          {counted(tally.undecided, 'student has', 'students have')} no mark yet, and would get feedback without one.
          Decide first.
        </p>
      )}
      {rounds.length > 1 && (
        <label class="field">
          Whose
          <select onChange={({ currentTarget }) => setSince(currentTarget.value || undefined)}>
            <option value="">Everyone’s</option>
            {rounds.slice(0, -1).map(({ number }) => (
              <option value={number}>Only what has changed since round {number}</option>
            ))}
          </select>
        </label>
      )}
      <ul class="files">
        {Object.entries(FILES).map(([name, purpose]) => {
          if (course && TO_UPLOAD.includes(name)) return null;
          const lacksSheet = name === 'gradebook.csv' && !sheet;
          return (
            <li>
              <button class="button" aria-disabled={isBusy || lacksSheet} onClick={() => lacksSheet || download(name)}>
                {name}
              </button>
              <span class="hint">{lacksSheet ? 'A teacher must add the sheet first' : purpose}</span>
            </li>
          );
        })}
      </ul>
      <label class="switch hint">
        <input type="checkbox" checked={semicolons} onChange={() => setSemicolons(!semicolons)} />
        Semicolons in marks.csv, as Swedish and Polish Excel need
      </label>
      {alert}
      {problem && <Alert>{problem}</Alert>}
      {upload && upload.steps.length > 0 && (
        <section>
          <h3>To upload</h3>
          <ol class="steps">
            {upload.steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </section>
      )}
      <ShortList title="The upload will not reach" items={upload?.unreached ?? []} first={5}>
        {(line) => line}
      </ShortList>
      <ShortList title="Warnings" items={upload?.warnings ?? []} first={5}>
        {(warning) => <p class="caution message">{warning}</p>}
      </ShortList>
    </>
  );
}
