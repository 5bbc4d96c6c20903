import type { GameRules, LabName } from './settings';

/** As it was typed. It is read as a number, a boolean or a text by what the test returns. */
export type Expected = string | readonly Expected[];

/** A requirement that a teacher has added. */
export interface JavaTest {
  readonly requirement: string;
  /** Of a Java method, which uses the student's classes by their simple names. */
  readonly body: string;
  /** What the method should return. */
  readonly expect: Expected;
}

/** What an assignment decides about grading. It is plain data, and the same criteria give the same verdicts. */
export interface Criteria {
  /** Told from the classes if absent. */
  readonly lab?: LabName;
  readonly rules?: GameRules;
  readonly tests?: readonly JavaTest[];
}
