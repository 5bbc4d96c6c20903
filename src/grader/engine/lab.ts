import type { ReportResult } from '../../output/formats/report';
import type { Cast, Role } from './roles';
import type { CompileError } from '../java/jvm/compiler';
import type { Outcome, ProbeOptions, Program } from '../java/jvm/studentJvm';
import type { Rulings } from '../settings';
import type { JavaType } from '../java/sources/javaType';

/** A verdict that has yet to get its requirement's name. */
export interface Judgement extends Omit<ReportResult, 'name'> {
  /** The report prints each under the first requirement that has it. */
  readonly compileErrors?: readonly CompileError[];
  /** Why a person should see this verdict, sure as it is, before the mark is given. */
  readonly doubt?: string;
}

/** One hand-in, as a check sees it. What these methods throw is the grader's own trouble, and is not to be caught. */
export interface Workbench {
  /** The student's own, without unit tests and replaced copies. */
  readonly types: readonly JavaType[];
  readonly cast: Cast;
  readonly rulings: Rulings;
  readonly choices: readonly string[];
  /** The type and all that it uses, as it will be compiled. */
  usedBy(type: JavaType): JavaType[];
  compile(type: JavaType): Promise<Program>;
  /** Runs a probe of java/harness, such as dice.DiceProbes.rolls, on a newly loaded copy of the program. */
  observe<T>(program: Program, probe: string, options?: ProbeOptions): Promise<Outcome<T>>;
}

export interface RequirementCheck {
  readonly requirements: readonly string[];
  readonly optional?: boolean;
  /** One judgement a requirement. */
  run(bench: Workbench): Promise<Judgement[]>;
}

/** A kind of remark that a rubric can make count. */
export interface NoteKind {
  readonly code: string;
  readonly description: string;
}

export interface Lab {
  /** In the order of casting. */
  readonly roles: readonly Role[];
  /** In the order of running, and of the report. */
  readonly checks: readonly RequirementCheck[];
  readonly noteKinds: readonly NoteKind[];
  /** Checks added since the lab's first release. Their CSV columns go last, so that no script's column moves. */
  readonly laterChecks?: readonly RequirementCheck[];
  /** Files that the teacher hands out, under java/handout, which students may use without handing them back. */
  readonly handout?: readonly string[];
  /** How much a hand-in with this cast looks like the lab; 0 if not at all. */
  likeness(cast: Cast): number;
}

export function notCompiled({ entry, errors }: Program): Judgement {
  const { file = entry.file, line = entry.line } = errors[0] ?? {};
  return { verdict: 'invalid', message: `${entry.simpleName} does not compile.`, file, line, compileErrors: errors };
}
