import type { AccessView, AttemptSummary } from '../../contract/assignments';
import type { HandInTerms } from '../../contract/handIns';
import { get, send, type ApiResult } from '../api/request';
import { recall, remember, survivesReload } from '../common/storage';
import type { CheckLink } from '../route';

/** That of the whole service. Each assignment has its own. */
export const COURSE_KEY = 'course-key';
const LAST_LINK = 'last-check-link';

/** What a link leads to: an assignment, or else the service's own rubric and key. */
export interface Course extends HandInTerms {
  /** The page's address, with nothing in it that the browser keeps elsewhere. */
  readonly link: CheckLink;
  readonly assignment?: { readonly path: string; readonly token: string; readonly title: string };
  /** If the link is one student's own. */
  readonly student?: { readonly id: string; readonly name: string; readonly attempts: readonly AttemptSummary[] };
}

export async function openCourse({ assignment: id, token: given, label }: CheckLink): Promise<ApiResult<Course>> {
  if (!id) {
    const terms = await get<HandInTerms>('v1/hand-in-terms');
    return terms.ok ? { ...terms, body: { ...terms.body, link: { label } } } : terms;
  }
  const [path, keyName] = [`v1/assignments/${encodeURIComponent(id)}`, `${COURSE_KEY}.${id}`];
  const token = given ?? recall<string>(keyName) ?? '';
  if (!fitsInHeader(token)) return { ok: false, status: 401, body: { code: 'bad-token', detail: '' } };
  const access = await send<AccessView>({ method: 'GET', path: `${path}/access`, token });
  if (!access.ok) return access;

  const { title, lab, language, role, name, takesChecks, keepsSource, studentId, attempts = [] } = access.body;
  // A person's own token is never stored, as the next student at this computer would be taken for them.
  const isShared = role === 'student' && studentId === undefined;
  if (isShared) remember(keyName, token);
  const link = { assignment: id, token: isShared && survivesReload(keyName) ? undefined : token };
  const student = studentId === undefined ? undefined : { id: studentId, name, attempts };
  const assignment = { path, token, title };
  return { ...access, body: { open: takesChecks, lab, language, keepsSource, link, assignment, student } };
}

export function fitsInHeader(token: string): boolean {
  return /^[!-~]+$/.test(token);
}

let linkOfThisTab: CheckLink | undefined;

/** So that the lobby leads back to the same assignment or label. */
export function keepLink(link: CheckLink): void {
  linkOfThisTab = link;
  if (!link.token) remember(LAST_LINK, link);
}

export function lastLink(): CheckLink {
  return linkOfThisTab ?? recall<CheckLink>(LAST_LINK) ?? {};
}
