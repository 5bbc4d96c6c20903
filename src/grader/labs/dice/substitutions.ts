// One fault costs once: a check that needs a method which has failed its own check runs with a working one in its place.
import type { Check, CheckContext } from '../../engine/check';
import type { Program } from '../../java/jvm/studentJvm';
import { DIE, PLAYER } from './roles';

const DIE_PARTS = ['sides', 'roll', 'samples'] as const;
const SUBSTITUTABLE_PLAYER_PARTS = ['score', 'increaseScore', 'addDie', 'rollDice', 'getDieValue'] as const;

/** What a check of Die or Player is about. Each is an experiment of java/harness/dice/DiceProbes.java. */
export type Part = (typeof DIE_PARTS)[number] | 'name' | (typeof SUBSTITUTABLE_PLAYER_PARTS)[number];

/** What such a check finds out about the student's class. */
export interface Learned {
  /** The student's name for the method or field concerned, if it is not the handout's. */
  readonly method?: string;
  /** What the line to change in that method looks like. */
  readonly statement?: RegExp;
  /** The student's name for roll. */
  readonly roll?: string;
  /** The fault is a static variable, through which players share their dice or what those show. */
  readonly isShared?: boolean;
  /** The points that a new player has. */
  readonly start?: number;
  /** The die's members that give its number of sides. */
  readonly sidesMembers?: readonly string[];
}

export interface PartCheck extends Check<Learned> {
  readonly part: Part;
}

/** For java/harness/dice/Substitutions.java: the student's names of the methods to replace, by the handout's. */
export type Substitutions = Record<string, string | readonly string[]>;

/** The parts of the classes that `program` uses which did not pass their check among `checks`. */
export function faultyParts(context: CheckContext, checks: readonly PartCheck[], { types }: Program): Set<Part> {
  const failed = checks.filter((check) => context.resultOf(check).status !== 'pass').map(({ part }) => part);
  return new Set(
    failed.filter((part) => types.some((type) => type === context.roles.get(isOfDie(part) ? DIE : PLAYER))),
  );
}

/** Only a fault that has been charged is replaced, so a class that was not checked is taken as it is. */
export function substitutionsFor(context: CheckContext, checks: readonly PartCheck[], program: Program): Substitutions {
  const faulty = faultyParts(context, checks, program);
  const learned = (part: Part): Learned =>
    checks.filter((check) => check.part === part).map((check) => context.resultOf(check).learned)[0] ?? {};
  const substitutions: Substitutions = {};
  if (program.entry !== context.roles.get(DIE) && [...faulty].some(isOfDie)) {
    substitutions.roll = learned('roll').roll ?? 'roll';
    substitutions.sides = learned('sides').sidesMembers ?? [];
  }
  for (const part of SUBSTITUTABLE_PLAYER_PARTS) {
    if (faulty.has(part)) substitutions[part] = learned(part).method ?? part;
  }
  return substitutions;
}

function isOfDie(part: Part): boolean {
  return DIE_PARTS.some((each) => each === part);
}
