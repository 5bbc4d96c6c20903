import type { JavaType } from '../java/sources/javaType';
import type { Check } from './check';
import type { AssignedRoles, Role } from './roles';

/** All that the engine knows of a lab. */
export interface Lab {
  /** In the order in which they are assigned. */
  readonly roles: readonly Role[];
  /** In the handout's order, which is the report's. */
  readonly checks: readonly Check[];
  /** What each kind of note means, by the code with which a rubric can make it count. */
  readonly notes: Readonly<Record<string, string>>;
  /** Files that the teacher hands out, under java/handout, which students may use without handing them back. */
  readonly handout?: readonly string[];
  /** How much a hand-in with these classes looks like the lab; 0 if not at all. */
  likeness(roles: AssignedRoles, types: readonly JavaType[]): number;
}
