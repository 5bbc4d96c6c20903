// One fault costs once: a check that needs a method which has failed its own check runs with a working one in its place.
import type { Check, CheckContext } from '../../engine/check';
import type { Role } from '../../engine/roles';
import type { Program } from '../../java/jvm/studentJvm';
import { DIE, PLAYER } from './roles';

/** What a check finds out about the student's class. */
export interface Learned {
  /** The student's name for the method or field concerned, if it is not the handout's. */
  readonly method?: string;
  /** What the line to change in that method looks like. */
  readonly statement?: RegExp;
  /** The student's names for roll, or for the members that give the die's sides. */
  readonly ofDie?: Substitutions;
  /** The fault is a static variable, through which players share their dice or what those show. */
  readonly isShared?: boolean;
  /** The points that a new player has. */
  readonly start?: number;
}

export interface ClassCheck extends Check<Learned> {
  readonly role: Role;
  readonly part: string;
}

/** For java/harness/dice/Substitutions.java: the student's names of the methods to replace, by the handout's. */
export type Substitutions = Record<string, string | readonly string[]>;

/** The parts of the classes that `program` uses which did not pass their check among `checks`. */
export function faultyParts(context: CheckContext, checks: readonly ClassCheck[], { types }: Program): Set<string> {
  const ofUsed = checks.filter(({ role }) => types.some((type) => type === context.roles.get(role)));
  return new Set(ofUsed.filter((check) => context.resultOf(check).status !== 'pass').map(({ part }) => part));
}

/** Only a fault that has been charged is replaced, so a class that was not checked is taken as it is. */
export function substitutionsFor(
  context: CheckContext,
  checks: readonly ClassCheck[],
  program: Program,
): Substitutions {
  const faulty = faultyParts(context, checks, program);
  const learned = (check: ClassCheck): Learned => context.resultOf(check).learned ?? {};
  const substitutions: Substitutions = {};
  for (const check of checks.filter(({ part }) => faulty.has(part) && part !== 'name')) {
    if (check.role === PLAYER) substitutions[check.part] = learned(check).method ?? check.part;
    else if (program.entry !== context.roles.get(DIE)) {
      // Whatever is wrong with the die, the harness rolls it.
      Object.assign(substitutions, { roll: 'roll', sides: [] }, ...checks.map((each) => learned(each).ofDie));
    }
  }
  return substitutions;
}
