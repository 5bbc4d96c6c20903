import type { Role } from './assignments';

/** The page that a link opens. The token is after the #, which a browser sends to nobody. */
export function pagePath(role: Role, assignmentId: string, token: string): string {
  const opening = `assignment=${assignmentId}&token=${encodeURIComponent(token)}`;
  return role === 'student' ? `/#check&${opening}` : `/marking/#${opening}`;
}
