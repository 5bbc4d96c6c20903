import type { AttemptSummary } from '../../contract/assignments';
import type { HandInList, HandInSummary, HandInView } from '../../contract/handIns';
import { get, newIdempotencyKey, send, type ApiResult } from '../api/request';
import { recall, remember } from '../common/storage';
import type { ChosenFile } from './chosenFiles';
import { fitsInHeader, type Course } from './course';

const STUDENT_KEY = 'student-key';
/** Without an assignment the service cannot list a student's checks, so the browser keeps their ids. */
const CHECK_IDS = 'check-ids';
const MOST_IDS = 20;

const WRONG_KEY = { ok: false, status: 401, body: { code: 'wrong-key', detail: '' } } as const;

/** What the student has typed into the form. */
export interface Sender {
  readonly name: string;
  readonly key: string;
}

/** Copies, so that what is handed in after a check is what was checked. */
export async function readFiles(chosen: readonly ChosenFile[]): Promise<ApiResult<ChosenFile[]>> {
  const copies: ChosenFile[] = [];
  for (const { path, file } of chosen) {
    // A browser refuses to read a file that was saved after it was chosen, which would look like a lost connection.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return { ok: false, status: 0, body: { code: 'file-changed', detail: path } };
    copies.push({ path, file: new Blob([bytes]) });
  }
  return { ok: true, status: 0, body: copies };
}

export async function sendCheck(
  { assignment, student, link }: Course,
  files: readonly ChosenFile[],
  { name, key }: Sender,
): Promise<ApiResult<HandInView>> {
  const request = { method: 'POST', key: newIdempotencyKey() } as const;
  if (assignment) {
    const { path, token } = assignment;
    const body = formOf(files, student ? {} : { student: name });
    return send({ ...request, path: `${path}/checks`, token, studentKey: student ? undefined : studentKey(), body });
  }
  if (!fitsInHeader(key)) return WRONG_KEY;
  const body = formOf(files, { student: name, label: link.label ?? '' });
  const answer = await send<HandInView>({ ...request, path: 'v1/hand-ins', token: key, body });
  if (answer.ok) remember(CHECK_IDS, [...checkIds(), answer.body.id].slice(-MOST_IDS));
  return !answer.ok && answer.body.code === 'bad-token' ? WRONG_KEY : answer;
}

/** Only a student's own link can. */
export function sendAttempt(
  { assignment, student }: Course,
  files: readonly ChosenFile[],
): Promise<ApiResult<AttemptSummary>> {
  const path = `${assignment?.path}/students/${encodeURIComponent(student?.id ?? '')}/attempts`;
  return send({ method: 'POST', path, token: assignment?.token, key: newIdempotencyKey(), body: formOf(files) });
}

/** Newest first. */
export async function earlierChecks({ assignment, student, link }: Course): Promise<ApiResult<HandInSummary[]>> {
  const newestFirst = (checks: HandInSummary[]): ApiResult<HandInSummary[]> => ({
    ok: true,
    status: 200,
    body: checks.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)),
  });
  if (assignment) {
    const request = { method: 'GET', path: `${assignment.path}/checks`, token: assignment.token } as const;
    const list = await send<HandInList>({ ...request, studentKey: student ? undefined : studentKey() });
    return list.ok ? newestFirst(list.body.handIns) : list;
  }
  const answers = await Promise.all(checkIds().map((id) => get<HandInView>(`v1/hand-ins/${id}`)));
  for (const answer of answers) if (!answer.ok && answer.status !== 404) return answer;
  return newestFirst(answers.flatMap((answer) => (answer.ok && answer.body.label === link.label ? answer.body : [])));
}

export function forgetChecks(): void {
  remember(STUDENT_KEY, null);
  remember(CHECK_IDS, []);
}

function checkIds(): string[] {
  return recall<string[]>(CHECK_IDS) ?? [];
}

function studentKey(): string {
  const key = recall<string>(STUDENT_KEY) ?? newIdempotencyKey() + newIdempotencyKey();
  remember(STUDENT_KEY, key);
  return key;
}

function formOf(files: readonly ChosenFile[], fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const { path, file } of files) form.append('files', file, path);
  return form;
}
