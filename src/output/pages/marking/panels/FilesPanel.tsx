import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DownloadLayout, RoundView } from '../../../../contract/assignments';
import { counted, grouped } from '../../../../support/words';
import { Icon } from '../../../../web/common/Icon';
import { formOf, Refusal } from '../api';
import { ConfirmButton } from '../ConfirmButton';
import { moment } from '../dates';
import { FileDrop } from '../FileDrop';
import { useMarking } from '../markingContext';
import { useAction } from '../useAction';
import { AddStudent } from './AddStudent';

const LAYOUTS: Record<DownloadLayout, string> = {
  auto: 'As the zip suggests',
  subfolders: 'Each folder or archive in it',
  files: 'Each .java file or archive in it',
};
/** The parameters that have a field under that title. */
const OPTIONS = ['students', 'assignment'];
const OPTIONS_TITLE = 'If a file is misread';

const isSheet = ({ name }: File): boolean => /\.csv$/i.test(name);
const isRubric = ({ name }: File): boolean => /\.ya?ml$/i.test(name);
const isDownload = ({ name }: File): boolean => /\.zip$/i.test(name);

export function FilesPanel({ onDone }: { onDone: () => void }): VNode {
  const { api, live, assignment } = useMarking();
  const { sheet, rounds } = assignment;
  const { run, isBusy, alert } = useAction();
  const [layout, setLayout] = useState('auto');
  const [column, setColumn] = useState('');
  /** The first of the `files` has several assignments in it. The rest wait for the answer. */
  const [question, setQuestion] = useState<{ files: File[]; choices: readonly string[] }>();

  const sendDownload = async (file: File, chosen?: string): Promise<void> => {
    const query = { students: layout, assignment: chosen };
    const round = await api.json<RoundView>('/downloads', { method: 'POST', query, body: formOf([file]) });
    live.noteRound(round);
    live.tell({
      text: round.changed > 0 ? `Round ${round.number}: ${contentOf(round)}.` : `${file.name} has nothing new.`,
    });
  };
  const sendSheet = (file: File, chosen = column.trim() || undefined): Promise<unknown> =>
    api.json('/sheet', { method: 'PUT', query: { assignment: chosen }, body: formOf([file]) });
  const sendRubric = async (file: File): Promise<void> => {
    const rubric = await file.text();
    if (rubric.includes('\uFFFD')) throw new Error('It is not saved as UTF-8. Paste its text under Rubric.');
    await api.json('/rubric', { method: 'PUT', body: { rubric } });
    live.tell({ text: 'The rubric is saved.' });
  };
  const send = async (files: File[], chosen?: string): Promise<void> => {
    setQuestion(undefined);
    const [file, ...rest] = files;
    if (!file) return;
    try {
      if (isDownload(file)) await sendDownload(file, chosen);
      else if (isRubric(file)) await sendRubric(file);
      else await sendSheet(file, chosen);
    } catch (error) {
      const { choices, errors = [] } = error instanceof Refusal ? error.problem : {};
      if (choices) return setQuestion({ files, choices });
      const see = errors.some(({ path }) => OPTIONS.includes(path)) ? ` See “${OPTIONS_TITLE}”.` : '';
      const unsent = rest.map(({ name }) => ` ${name} was not sent.`).join('');
      const { message } = error as Error;
      const about = message.startsWith(file.name) ? '' : `${file.name}: `;
      throw new Error(about + message + see + unsent, { cause: error });
    }
    if (rest.length > 0) await send(rest);
    else if (!isSheet(file)) onDone();
  };

  return (
    <>
      <FileDrop
        invitation="Drop the download and the sheet"
        isBusy={isBusy}
        onFiles={(files) => run(async () => send(inOrder(files)))}
      />
      {alert}
      {question && (
        <div class="caution stacked" role="alert">
          <strong>Which of these in {question.files[0]?.name} is this assignment?</strong>
          <div class="row">
            {question.choices.map((choice) => (
              <button class="button small" onClick={() => run(() => send(question.files, choice))}>
                {choice}
              </button>
            ))}
          </div>
        </div>
      )}
      <section>
        <h3>The download</h3>
        <p class="hint">The zip of all hand-ins, as your platform gives it. Drop a new one for each round.</p>
        {rounds.map((round) => (
          <p>
            <Icon name="check" /> Round {round.number}, {moment(round.at)}: {contentOf(round)}
          </p>
        ))}
      </section>
      <section>
        <h3>The sheet</h3>
        <p class="hint">
          Canvas’s exported gradebook or Moodle’s grading worksheet, as CSV. You get it back with the marks, so drop a
          fresh one for each round.
        </p>
        {sheet && (
          <p class="row">
            <span>
              <Icon name="check" /> {sheet.platform}, {counted(sheet.students, 'student')}, the column “{sheet.column}”
            </span>
            <ConfirmButton
              label="Remove"
              subject="the sheet"
              question="Work and decisions stay."
              onConfirm={() => run(() => api.json('/sheet', { method: 'DELETE' }))}
            />
          </p>
        )}
      </section>
      <details>
        <summary>{OPTIONS_TITLE}</summary>
        <div class="inline-form">
          <label class="field">
            In a zip of your own, one student is
            <select value={layout} onChange={({ currentTarget }) => setLayout(currentTarget.value)}>
              {Object.entries(LAYOUTS).map(([value, label]) => (
                <option value={value}>{label}</option>
              ))}
            </select>
          </label>
          <label class="field">
            The sheet’s column for the marks
            <input value={column} onInput={({ currentTarget }) => setColumn(currentTarget.value)} />
          </label>
        </div>
        <p class="hint">Then drop the file again.</p>
      </details>
      <AddStudent />
    </>
  );
}

/** Rubric and sheet help to read a download, and of two downloads the later one's hand-in counts. */
function inOrder(files: readonly File[]): File[] {
  const other = files.find((file) => ![isSheet, isRubric, isDownload].some((isKind) => isKind(file)));
  if (other)
    throw new Error(`${other.name} is no download (.zip), sheet (.csv) or rubric (.yaml), so nothing was sent.`);
  const [rubrics, sheets] = [files.filter(isRubric), files.filter(isSheet)];
  if (rubrics.length > 1 || sheets.length > 1)
    throw new Error('An assignment has one sheet and one rubric. Drop only the latest.');
  return [...rubrics, ...sheets, ...files.filter(isDownload).sort((a, b) => a.lastModified - b.lastModified)];
}

function contentOf({ handIns, changed }: RoundView): string {
  return `${counted(handIns, 'hand-in')}, ${grouped(changed)} new`;
}
