import { say, type Message } from '../../../messages/message';
import type { Check, CheckContext } from '../../engine/check';
import type { Member } from '../../engine/member';
import type { Role } from '../../engine/roles';
import { fail, notChecked, notCompiled, stopped, undecided, type Verdict } from '../../engine/verdict';
import type { Program } from '../../java/jvm/studentJvm';
import { placeOf } from '../../java/sources/javaType';
import { substitutionsFor, type Learned, type PartCheck, type Substitutions } from './substitutions';

/** What the harness may fail to find: the message, and the experiments whose own requirement asks for it. */
const ABSENCES = {
  sidesConstructor: [say('die.needsConstructor'), 'sides'],
  roll: [say('die.needsRoll'), 'roll'],
  value: [say('die.needsValue'), 'roll'],
  nameConstructor: [say('player.needsConstructor'), 'name'],
  nameGetter: [say('player.needsNameGetter'), 'name'],
  score: [say('player.needsScore'), 'score'],
  increaseScore: [say('player.needsIncreaseScore'), 'increaseScore'],
  dieVariable: [say('player.needsDie'), 'addDie'],
  addDie: [say('player.needsAddDie'), 'addDie'],
  rollDice: [say('player.needsRollDice'), 'rollDice'],
  getDieValue: [say('player.needsGetDieValue'), 'getDieValue'],
  players: [say('helper.needsPlayers'), 'takeTurn', 'getWinners'],
} satisfies Record<string, [Message, ...string[]]>;

export type ClassVerdict = Verdict<Learned>;

/** The class that is checked. */
export interface Subject {
  readonly role: Role;
  readonly optional?: boolean;
  readonly ifAbsent: Message;
}

export interface Experiment<Seen> {
  readonly context: CheckContext;
  readonly program: Program;
  /** Judges what was seen, unless the run was stopped or something is missing. */
  run(this: void, judge: (seen: Seen) => ClassVerdict, input?: object, seed?: number): Promise<ClassVerdict>;
}

interface Description<Name> {
  readonly requirement: string;
  readonly subject: Subject;
  /** The experiment of java/harness/dice/DiceProbes.java. */
  readonly part: Name;
  /** The checks whose faults are replaced by working methods here. */
  readonly needs?: readonly PartCheck[];
  /** Where a failure points unless its verdict names a method; `part` if absent. */
  readonly method?: string;
}

/** One requirement on one class: an experiment in the JVM, and the verdict on what it saw. */
export function classCheck<Name extends string, Seen>(
  { subject, method, ...check }: Description<Name>,
  decide: (experiment: Experiment<Seen>) => ClassVerdict | Promise<ClassVerdict>,
): Check<Learned> & { readonly part: Name } {
  const { part, needs = [] } = check;
  return {
    ...check,
    optional: subject.optional,
    async run(context) {
      const type = context.roles.get(subject.role);
      if (!type) return subject.optional ? notChecked(subject.ifAbsent) : fail(subject.ifAbsent);
      const program = await context.compile(type);
      if (program.errors.length > 0) return notCompiled(program);

      const substitutions = substitutionsFor(context, needs, program);
      const verdict = await decide(experimentOn(part, context, program, substitutions));
      if (verdict.status === 'pass') return verdict;
      if (Object.keys(substitutions).length > 0) {
        // A working method may not fit the student's design, so it can only help: what passes without it passes.
        const asItIs = await decide(experimentOn(part, context, program, {}));
        if (asItIs.status === 'pass') return asItIs;
      }
      return { ...verdict, place: verdict.place ?? placeOf(type, verdict.learned?.method ?? method ?? part) };
    },
  };
}

/** The verdict, as one on this method. */
export function about({ name }: Pick<Member, 'name'>, verdict: ClassVerdict): ClassVerdict {
  return { ...verdict, learned: { ...verdict.learned, method: name } };
}

function experimentOn<Seen>(
  name: string,
  context: CheckContext,
  program: Program,
  substitutions: Substitutions,
): Experiment<Seen> {
  return {
    context,
    program,
    async run(judge, input = {}, seed) {
      const outcome = await context.observe<Seen & { absent?: keyof typeof ABSENCES }>(program, 'dice.DiceProbes.run', {
        input: { experiment: name, mends: substitutions, ...input },
        seed,
      });
      if (outcome.status !== 'completed') return stopped(outcome);
      const { absent } = outcome.observations;
      if (!absent) return judge(outcome.observations);
      const [message, ...owners] = ABSENCES[absent];
      return owners.includes(name) ? fail(message) : undecided(say('handIn.fixFirst'), message);
    },
  };
}
