import { pagePath } from '../../contract/assignmentPages';
import type { CreatedLink, LinkList, LinkView, NewLink, Role } from '../../contract/assignments';
import type { LinkRecord } from '../../storage/assignmentStore';
import { invalidField, Problem } from '../problem';
import { digest, isId, newId, newToken } from '../secrets';
import type { Shared } from './assignmentService';
import type { Caller } from './books';
import { MAX_LINKS, requireAtMost } from './limits';

const HOUR_MS = 3600_000;
const LINK_BYTES = 300;
/** So that the largest class cannot use up an assignment's links. */
const LAUNCHES_A_PERSON = 3;

/** The tokens that open one assignment. Only their hashes are kept. */
export class LinkService {
  constructor(private readonly shared: Shared) {}

  /** `launchedBy` stands for a person on a learning platform, who gets a link at each launch. */
  create(
    id: string,
    { role, name, studentId, hours }: NewLink,
    { client }: Caller,
    launchedBy: string | null = null,
  ): Promise<CreatedLink> {
    if (studentId !== undefined && role !== 'student') throw invalidField('studentId', 'is only for the role student');
    const token = newToken();
    const now = Date.now();
    const times = { createdAt: BigInt(now), expiresAt: hours === undefined ? null : BigInt(now + hours * HOUR_MS) };
    const link = {
      id: newId(),
      tokenHash: digest(token),
      role,
      name,
      studentId: studentId ?? null,
      launchedBy,
      ...times,
    };
    return this.shared.books.change(id, async (book) => {
      if (studentId !== undefined) await book.student(studentId, []);
      this.shared.budget.admit(client, LINK_BYTES);
      if (launchedBy) await book.rows.keepLaunches(launchedBy, LAUNCHES_A_PERSON - 1);
      requireAtMost(MAX_LINKS, await book.rows.addLink(link), 'links to an assignment');
      return { ...viewOf(link), token, path: pagePath(role, id, token) };
    });
  }

  list(id: string): Promise<LinkList> {
    return this.shared.books.read(id, async ({ rows }) => ({ links: (await rows.links()).map(viewOf) }));
  }

  revoke(id: string, linkId: string): Promise<void> {
    return this.shared.books.change(id, async ({ rows }) => {
      if (!isId(linkId) || (await rows.deleteLinks({ id: linkId })) === 0)
        throw new Problem('link-not-found', 'The assignment has no such link.');
    });
  }
}

function viewOf({ id, role, name, studentId, createdAt, expiresAt }: Omit<LinkRecord, 'assignmentId'>): LinkView {
  const timeOf = (time: bigint): string => new Date(Number(time)).toISOString();
  const expiry = expiresAt === null ? undefined : timeOf(expiresAt);
  return {
    id,
    role: role as Role,
    name,
    studentId: studentId ?? undefined,
    createdAt: timeOf(createdAt),
    expiresAt: expiry,
  };
}
