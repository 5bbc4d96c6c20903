import type { PointTo } from '../rules/turtles/state';
import type { Card } from '../rules/turtles/card';

/** Apart from labs.ts, so that every command can offer them without loading the labs. */
export const LABS = ['dice', 'turtles'] as const;
export type LabName = (typeof LABS)[number];

/** What contains the students' code: bubblewrap, an allow-list inside the JVM, or nothing. */
export const PROTECTIONS = ['sandbox', 'guard', 'none'] as const;
export type Protection = (typeof PROTECTIONS)[number];

export const DEFAULT_TIMEOUT_SECONDS = 5;
export const DEFAULT_SEED = 1;

/** What the teacher can decide about a verdict. */
export interface Rulings {
  readonly pointTo: PointTo;
  /** The cards that every hand-in must use. Without it, any deck will do. */
  readonly deck?: readonly Card[];
  /** Fails a departure from a ruling, which is otherwise a note. */
  readonly strict: boolean;
  /** Decides all of the students' chance. */
  readonly seed: number;
}

export interface GradeSettings extends Rulings {
  /** Told from the classes if absent. */
  readonly lab?: LabName;
  readonly choices: readonly string[];
  readonly timeoutSeconds: number;
  readonly jobs: number;
  /** The libraries that the course allows, as real paths of jars and folders. */
  readonly classpath?: readonly string[];
  /** If absent, the sandbox where it works and the guard elsewhere. */
  readonly protection?: Protection;
  /** For a grader that lives beside other work: it opens warmed up, and its sandboxes run at a low priority. */
  readonly asService?: boolean;
}
