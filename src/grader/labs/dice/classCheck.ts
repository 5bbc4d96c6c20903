import { isSameMessage, say, type Message } from '../../../messages/message';
import type { Check, CheckContext } from '../../engine/check';
import type { Member } from '../../engine/member';
import type { Role } from '../../engine/roles';
import { fail, notChecked, notCompiled, type Verdict } from '../../engine/verdict';
import type { Program } from '../../java/jvm/studentJvm';
import { placeOf, type JavaType } from '../../java/sources/javaType';
import { judgeStop } from './exceptions';
import { substitutionsFor, type Learned, type PartCheck, type Substitutions } from './substitutions';

/** What the harness may fail to find. Each requirement that needs it fails. */
const ABSENCES = {
  sidesConstructor: say('die.needsConstructor'),
  roll: say('die.needsRoll'),
  value: say('die.needsValue'),
  nameConstructor: say('player.needsConstructor'),
  score: say('player.needsScore'),
  increaseScore: say('player.needsIncreaseScore'),
  dieVariable: say('player.needsDie'),
  addDie: say('player.needsAddDie'),
  rollDice: say('player.needsRollDice'),
  getDieValue: say('player.needsGetDieValue'),
  players: say('helper.needsPlayers'),
};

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
  /** Where a failure points unless its verdict names a member; `part` if absent. */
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
      const type = context.roles.get(subject.role) ?? context.types.find((each) => mayHide(each, subject.role));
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
      const cause = needs.find((each) => isSameMessage(context.resultOf(each).message, verdict.message));
      const { method: named = method ?? part, statement } = verdict.learned ?? {};
      return { causedBy: cause?.requirement, ...verdict, place: verdict.place ?? placeOf(type, named, statement) };
    },
  };
}

/** After a syntax error, the parser may have missed the rest of a file. */
function mayHide({ unit }: JavaType, { title }: Role): boolean {
  return unit.hasSyntaxErrors && unit.simpleName !== title && new RegExp(`class\\s+${title}\\b`).test(unit.source.text);
}

/** The verdict, as one on this member. It points at the first line there that matches `statement`, if one does. */
export function about({ name }: Pick<Member, 'name'>, verdict: ClassVerdict, statement?: RegExp): ClassVerdict {
  return { ...verdict, learned: { ...verdict.learned, method: name, statement } };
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
        input: { experiment: name, substitutions, ...input },
        seed,
      });
      if (outcome.status !== 'completed') {
        const method = outcome.method === '<init>' ? undefined : outcome.method;
        return { ...judgeStop(outcome, program, context.types), learned: { method } };
      }
      const { absent } = outcome.observations;
      return absent ? fail(ABSENCES[absent]) : judge(outcome.observations);
    },
  };
}
