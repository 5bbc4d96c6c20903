import type { Outcome, ProbeOptions, Program } from '../java/jvm/studentJvm';
import type { CompilerInput } from '../java/sources/compilation';
import type { JavaType } from '../java/sources/javaType';
import type { Rulings } from '../settings';
import type { AssignedRoles } from './roles';
import type { Verdict } from './verdict';

/** Work on a hand-in that is done at most once, after the steps that it needs. Checks share work through one. */
export interface Step<Result> {
  readonly needs?: readonly Step<unknown>[];
  run(context: CheckContext): Result | Promise<Result>;
}

/** The step that decides one requirement. */
export interface Check<Learned = unknown> extends Step<Verdict<Learned>> {
  readonly requirement: string;
  readonly optional?: boolean;
}

/** One hand-in, as a step sees it. What these methods throw is the grader's own trouble, and is not to be caught. */
export interface CheckContext {
  /** The student's own, without unit tests and replaced copies. */
  readonly types: readonly JavaType[];
  readonly roles: AssignedRoles;
  readonly rulings: Rulings;
  readonly choices: readonly string[];
  /** Only for a step among this one's `needs`. */
  resultOf<Result>(step: Step<Result>): Result;
  /** The type and all that it uses, as it will be compiled. */
  usedBy(type: JavaType): JavaType[];
  compile(type: JavaType): Promise<Program>;
  /** Compiles a source that is not the student's, with these types of theirs and all that they use. */
  compileWith(source: CompilerInput, types: readonly JavaType[]): Promise<Omit<Program, 'entry'>>;
  /** Runs a probe of java/harness, such as dice.Experiment.run, on a newly loaded copy of the program. */
  observe<T>(program: Program, probe: string, options?: ProbeOptions): Promise<Outcome<T>>;
}
