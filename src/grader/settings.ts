import os from 'node:os';
import { DEFAULTS } from '../rules/defaults';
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

/** A number that every program must use, or `asked` if it must ask for it. */
export type Count = number | 'asked';

/** The dice games as this teacher sets them. What is absent is as in the handout. */
export interface GameRules {
  /** The scripts need a goal of at least 15. */
  readonly pig?: { readonly goal?: Count };
  /** With several dice, the player guesses their sum. */
  readonly diceGame?: { readonly dice?: Count; readonly rounds?: Count };
}

/** What the teacher can decide about a verdict. */
export interface Rulings {
  readonly pointTo: PointTo;
  /** The cards that every hand-in must use. Without it, any deck will do. */
  readonly deck?: readonly Card[];
  readonly rules?: GameRules;
  /** Fails a departure from a ruling, which is otherwise a note. */
  readonly strict: boolean;
  /** Decides all of the students' chance. */
  readonly seed: number;
}

export interface GradeSettings extends Rulings {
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

/** Those of `referee grade` with no option. */
export function defaultGradeSettings(): GradeSettings {
  const rulings = { pointTo: DEFAULTS.pointTo, strict: false, seed: DEFAULT_SEED };
  return { ...rulings, choices: [], timeoutSeconds: DEFAULT_TIMEOUT_SECONDS, jobs: os.availableParallelism() };
}
