import type { Role } from '../contract/assignments';
import type { LinkRecord } from '../storage/assignmentStore';
import type { GameRecord } from '../storage/records';
import { Problem } from './problem';
import { digest, sameDigest } from './secrets';

/** A number is a seat. Everyone is the host of an open game, and the admin of every game. */
export type Viewer = 'host' | 'spectator' | number;

/** Who is calling, in one assignment. */
export interface Actor {
  readonly role: Role;
  readonly name: string;
  /** With a student's own link. */
  readonly studentId?: string;
}

/** The least first. */
export const ROLES: readonly Role[] = ['student', 'assistant', 'teacher'];

export class AccessControl {
  private readonly adminDigest: string;
  private readonly courseDigest: string | undefined;

  constructor(
    adminToken: string,
    courseKey?: string,
    private readonly findLink?: (tokenHash: string) => Promise<LinkRecord | null>,
  ) {
    this.adminDigest = digest(adminToken);
    this.courseDigest = courseKey && digest(courseKey);
  }

  /** An open game ignores tokens, as a client such as Swagger UI sends its one token everywhere. */
  viewerOf(game: GameRecord, token: string | undefined): Viewer {
    if (game.hostTokenHash === null) return 'host';
    if (token === undefined) return 'spectator';
    const given = digest(token);
    if (sameDigest(given, game.hostTokenHash) || sameDigest(given, this.adminDigest)) return 'host';
    const seat = game.players.findIndex(({ tokenHash }) => tokenHash !== null && sameDigest(given, tokenHash));
    if (seat < 0)
      throw new Problem(
        'bad-token',
        'That token does not belong to this game. Use one of those shown when it was created.',
      );
    return seat;
  }

  requirePlayer(game: GameRecord, token: string | undefined): Viewer {
    const viewer = this.viewerOf(game, token);
    if (viewer === 'spectator') throw tokenRequired("This game has seats, so acting in it needs your seat's token");
    return viewer;
  }

  requireHost(game: GameRecord, token: string | undefined): void {
    const viewer = this.viewerOf(game, token);
    if (viewer === 'spectator') throw tokenRequired("This needs the host's token");
    if (viewer !== 'host') throw new Problem('forbidden', "This needs the host's token, not a seat's.");
  }

  requireAdmin(token: string | undefined): void {
    if (token === undefined) throw tokenRequired('This needs the admin token');
    if (!this.isAdmin(token)) throw new Problem('bad-token', 'That is not the admin token.');
  }

  /** The course key opens this and nothing else. */
  requireMayHandIn(token: string | undefined): void {
    if (token === undefined) throw tokenRequired('Handing in needs the course key or the admin token');
    if (this.isAdmin(token) || (this.courseDigest && sameDigest(digest(token), this.courseDigest))) return;
    throw new Problem('bad-token', 'That is neither the course key nor the admin token.');
  }

  /** A link opens its own assignment, and tells nothing of any other. */
  async requireRole(assignmentId: string, least: Role, token: string | undefined): Promise<Actor> {
    if (token === undefined)
      throw tokenRequired("This needs the token of one of the assignment's links, or the admin token");
    if (this.isAdmin(token)) return { role: 'teacher', name: 'admin' };
    const link = await this.findLink?.(digest(token));
    if (link?.assignmentId !== assignmentId || (link.expiresAt ?? Infinity) <= Date.now())
      throw new Problem(
        'bad-token',
        'That token does not open this assignment. Its link may have expired or been revoked.',
      );
    const role = link.role as Role;
    if (ROLES.indexOf(role) < ROLES.indexOf(least))
      throw new Problem('forbidden', `A link for the role ${role} cannot do this.`);
    return { role, name: link.name, studentId: link.studentId ?? undefined };
  }

  /** A labelled game may carry a mark, so its players cannot make it disappear. */
  requireMayDelete(game: GameRecord, token: string | undefined): void {
    if (game.label === null) return this.requireHost(game, token);
    if (token === undefined) throw tokenRequired('Deleting a labelled game needs the admin token');
    if (this.isAdmin(token)) return;
    const isTokenOfGame = game.hostTokenHash !== null && this.viewerOf(game, token) !== 'spectator';
    throw new Problem(isTokenOfGame ? 'forbidden' : 'bad-token', 'Only the admin token can delete a labelled game.');
  }

  isAdmin(token: string): boolean {
    return sameDigest(digest(token), this.adminDigest);
  }
}

function tokenRequired(need: string): Problem {
  return new Problem('token-required', `${need}. Send it in the header "Authorization: Bearer TOKEN".`);
}
