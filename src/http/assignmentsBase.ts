import type { Actor } from '../services/accessControl';
import type { Caller } from '../services/assignments/books';
import type { Waiting } from '../services/waiters';
import { whenGone } from './eventStream';
import { ServiceController } from './ioc';

export const FORBIDDEN = "`forbidden`: the link's role may not do this.";
export const UNREADABLE = '`malformed-request` or `bad-encoding`: the body cannot be read.';
export const NO_JDK = '`no-jdk`: this service has no JDK to grade with.';
export const NO_STUDENT = '`assignment-not-found` or `student-not-found`.';

/** What the controllers of assignments share. */
export class AssignmentsBase extends ServiceController {
  /** The admin, where the operation takes no link. */
  protected get actor(): Actor {
    return this.request.actor ?? { role: 'teacher', name: 'admin' };
  }

  protected caller(key?: string): Caller {
    return { name: this.actor.name, client: this.client, token: this.request.token, key };
  }

  protected waiting(wait: number | undefined): Waiting {
    return { wait, gone: whenGone(this.request) };
  }

  /** `path` is under the assignment's own. */
  protected locate(id: string, path = ''): void {
    this.setHeader('Location', `/v1/assignments/${id}${path}`);
  }
}
