import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HandInTerms, HandInView } from '../../contract/handIns';
import { complaintOf } from '../api/complaints';
import { newIdempotencyKey, send, type Refusal } from '../api/request';
import { Alert } from '../common/Page';
import { useRemembered } from '../common/storage';
import { checkFragment } from '../route';
import type { ChosenFile } from './chosenFiles';
import { DropZone } from './DropZone';

export const COURSE_KEY = 'course-key';

const WRONG_KEY = 'That is not the course key. Ask your teacher for it.';
const PLAIN_WORDS: Record<string, string> = {
  'bad-token': WRONG_KEY,
  'too-large': 'That is too much to send. Choose the folder or the .java files themselves, not a zip with libraries.',
  busy: 'The queue is full. Try again in a minute.',
};

export function HandInForm({ terms, label }: { terms: HandInTerms; label?: string }): VNode {
  const [files, setFiles] = useState<ChosenFile[]>([]);
  const [student, setStudent] = useRemembered('student', '');
  const [key, setKey] = useRemembered(COURSE_KEY, '');
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);

  const choose = (chosen: ChosenFile[]): void => {
    setFiles(chosen);
    setProblem(chosen.length > 0 ? undefined : 'There is no .java file or zip in that.');
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending) return;
    if (files.length === 0) return setProblem('Choose your files first.');
    setProblem(undefined);
    setSending(true);
    const answer = await handIn(files, key.trim(), { student: student.trim(), label });
    setSending(false);
    if (typeof answer === 'string') setProblem(answer);
    else location.hash = checkFragment({ id: answer.id, label });
  };

  return (
    <main class="check">
      <h2>Is your {terms.lab} lab ready?</h2>
      <p>The referee compiles it, tries each requirement of the handout, and shows you what to mend.</p>
      <form class="card" aria-label="Your lab" onSubmit={(event) => void submit(event)}>
        <DropZone files={files} onChoose={choose} />
        <label class="field">
          Your name or student id
          <input
            required
            maxLength={100}
            value={student}
            onInput={({ currentTarget }) => setStudent(currentTarget.value)}
          />
        </label>
        <label class="field">
          Course key
          <input
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={key}
            onInput={({ currentTarget }) => setKey(currentTarget.value)}
          />
        </label>
        {problem && <Alert>{problem}</Alert>}
        <button class="button primary large" aria-disabled={isSending}>
          {isSending ? 'Sending…' : 'Check it'}
        </button>
      </form>
      <p class="hint">
        Your teacher can see your name and your feedback
        {terms.keepsSource
          ? ', and keeps your files.'
          : '. Your files are deleted once they are checked, except for the lines that the feedback quotes.'}
      </p>
    </main>
  );
}

/** The hand-in, or else what to tell the student. */
async function handIn(
  files: readonly ChosenFile[],
  token: string,
  fields: Record<string, string | undefined>,
): Promise<HandInView | string> {
  // Anything else could not go into an HTTP header.
  if (!/^[!-~]+$/.test(token)) return WRONG_KEY;
  const body = new FormData();
  for (const [name, value = ''] of Object.entries(fields)) body.append(name, value);
  for (const { path, file } of files) {
    // A browser refuses to read a file that was saved after it was chosen, which would look like a lost connection.
    if (
      !(await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => undefined))
    )
      return `${path} has changed. Choose your files again.`;
    body.append('files', file, path);
  }
  const answer = await send<HandInView>({ method: 'POST', path: 'v1/hand-ins', token, key: newIdempotencyKey(), body });
  return answer.ok ? answer.body : inPlainWords(answer.body);
}

function inPlainWords(refusal: Refusal): string {
  return PLAIN_WORDS[refusal.code] ?? complaintOf(refusal);
}
