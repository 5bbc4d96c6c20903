import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptSummary } from '../../contract/assignments';
import type { Refusal } from '../api/request';
import { Alert } from '../common/Page';
import { useRemembered } from '../common/storage';
import { checkFragment } from '../route';
import { withAdded, type ChosenFile } from './chosenFiles';
import { COURSE_KEY, type Course } from './course';
import { DropZone } from './DropZone';
import { Attempts, EarlierChecks } from './Earlier';
import { HandedIn, keepChecked } from './HandInChecked';
import { inPlainWords, usePhrases } from './language';
import { readFiles, sendAttempt, sendCheck } from './sending';

export function HandInForm({ course }: { course: Course }): VNode {
  const { assignment, student, link } = course;
  const phrase = usePhrases();
  const [files, setFiles] = useState<readonly ChosenFile[]>([]);
  const [name, setName] = useRemembered('student', '');
  const [key, setKey] = useRemembered(COURSE_KEY, '');
  const [problem, setProblem] = useState<Refusal>();
  const [sending, setSending] = useState<'check' | 'attempt'>();
  const [handedIn, setHandedIn] = useState<AttemptSummary[]>([]);

  const add = (chosen: ChosenFile[]): void => {
    setFiles((before) => withAdded(before, chosen));
    setProblem(chosen.length > 0 ? undefined : { code: 'no-java', detail: '' });
  };
  const check = async (read: ChosenFile[]): Promise<Refusal | undefined> => {
    const answer = await sendCheck(course, read, { name: name.trim(), key: key.trim() });
    if (!answer.ok) return answer.body;
    if (student) keepChecked(answer.body.id, read);
    location.hash = checkFragment({ ...link, id: answer.body.id });
    return undefined;
  };
  const handIn = async (read: ChosenFile[]): Promise<Refusal | undefined> => {
    const answer = await sendAttempt(course, read);
    if (!answer.ok) return answer.body;
    setHandedIn([...handedIn, answer.body]);
    setFiles([]);
    return undefined;
  };
  const submit = async (event: Event, kind: 'check' | 'attempt'): Promise<void> => {
    event.preventDefault();
    if (sending) return;
    if (files.length === 0) return setProblem({ code: 'no-files', detail: '' });
    setProblem(undefined);
    setSending(kind);
    const read = await readFiles(files);
    setProblem(read.ok ? await (kind === 'check' ? check : handIn)(read.body) : read.body);
    setSending(undefined);
  };

  const latest = handedIn.at(-1);
  return (
    <>
      <h2>{assignment?.title ?? phrase('check.ready', { lab: course.lab ?? 'other' })}</h2>
      <p>{student ? phrase('check.ownLink', { name: student.name }) : phrase('check.intro')}</p>
      <form class="card" aria-label={phrase('form.title')} onSubmit={(event) => void submit(event, 'check')}>
        <DropZone files={files} onAdd={add} onKeep={setFiles} />
        {!student && (
          <label class="field">
            {phrase('form.name')}
            <input
              required
              maxLength={100}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
        )}
        {!assignment && (
          <label class="field">
            {phrase('form.key')}
            <input
              required
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              value={key}
              onInput={({ currentTarget }) => setKey(currentTarget.value)}
            />
          </label>
        )}
        {problem && <Alert>{inPlainWords(problem, phrase)}</Alert>}
        {latest && files.length === 0 && <HandedIn attempt={latest} />}
        <div class="send">
          <button class="button primary large" aria-disabled={!!sending}>
            {phrase(sending === 'check' ? 'form.sending' : 'form.check')}
          </button>
          {student && (
            <button
              type="button"
              class="button large"
              aria-disabled={!!sending}
              onClick={(event) => void submit(event, 'attempt')}
            >
              {phrase(sending === 'attempt' ? 'form.sending' : 'form.handIn')}
            </button>
          )}
        </div>
      </form>
      {student && <Attempts attempts={[...student.attempts, ...handedIn]} />}
      <EarlierChecks course={course} onForget={() => setName('')} />
      <p class="hint">{phrase(course.keepsSource ? 'check.keepsFiles' : 'check.deletesFiles')}</p>
    </>
  );
}
