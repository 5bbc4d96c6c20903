import { isSameMessage, type Message } from '../../../messages/message';
import type { CheckContext } from '../../engine/check';
import type { Member } from '../../engine/member';
import type { Role } from '../../engine/roles';
import { fail, notChecked, notCompiled, type Verdict } from '../../engine/verdict';
import type { Program } from '../../java/jvm/studentJvm';
import { placeOf, type JavaType } from '../../java/sources/javaType';
import { judgeStop } from './exceptions';
import { substitutionsFor, type ClassCheck, type Learned, type Substitutions } from './substitutions';

export type ClassVerdict = Verdict<Learned>;

/** The class that is checked. */
export interface Subject {
  readonly role: Role;
  /** The class in java/harness/dice that has a method for each part. */
  readonly experiments: string;
  readonly optional?: boolean;
  readonly ifAbsent: Message;
}

type Judge<Seen> = (seen: Seen, experiment: Experiment) => ClassVerdict;
type Decide = (experiment: Experiment) => Promise<ClassVerdict>;

/** The Java method that observes one part of the student's class. */
export class Experiment {
  constructor(
    readonly context: CheckContext,
    readonly program: Program,
    private readonly request: { experiments: string; part: string; substitutions: Substitutions },
  ) {}

  /** Judges what was seen, unless the run was stopped or something that it needs is missing. */
  async run<Seen>(judge: Judge<Seen>, input?: object, seed?: number): Promise<ClassVerdict> {
    const { context, program, request } = this;
    const options = { input: { ...request, ...input }, seed };
    const outcome = await context.observe<Seen & { absent?: Message }>(program, 'dice.Experiment.run', options);
    if (outcome.status !== 'completed') {
      const method = outcome.method === '<init>' ? undefined : outcome.method;
      return { ...judgeStop(outcome, program, context.types), learned: { method } };
    }
    const { absent } = outcome.observations;
    return absent ? fail(absent) : judge(outcome.observations, this);
  }
}

/** For a check that one run decides. */
export function once<Seen>(judge: Judge<Seen>, input?: object): Decide {
  return (experiment) => experiment.run(judge, input);
}

/**
 * The requirement on one part of a class, such as "Player: name". Faults that `needs` found are replaced by working
 * methods here. A failure points at `method`, unless its verdict names a member.
 */
export function classCheck(
  { role, experiments, optional, ifAbsent }: Subject,
  part: string,
  needs: readonly ClassCheck[],
  decide: Decide,
  method = part,
): ClassCheck {
  const run = async (context: CheckContext): Promise<ClassVerdict> => {
    const type = context.roles.get(role) ?? context.types.find((each) => mayHide(each, role));
    if (!type) return optional ? notChecked(ifAbsent) : fail(ifAbsent);
    const program = await context.compile(type);
    if (program.errors.length > 0) return notCompiled(program);

    const substitutions = substitutionsFor(context, needs, program);
    const verdict = await decide(new Experiment(context, program, { experiments, part, substitutions }));
    if (verdict.status === 'pass') return verdict;
    if (Object.keys(substitutions).length > 0) {
      // A working method may not fit the student's design, so it can only help: what passes without it passes.
      const asItIs = await decide(new Experiment(context, program, { experiments, part, substitutions: {} }));
      if (asItIs.status === 'pass') return asItIs;
    }
    const cause = needs.find((each) => isSameMessage(context.resultOf(each).message, verdict.message));
    const { method: named = method, statement } = verdict.learned ?? {};
    return { causedBy: cause?.requirement, ...verdict, place: verdict.place ?? placeOf(type, named, statement) };
  };
  return { requirement: `${role.title}: ${part}`, role, part, optional, needs, run };
}

/** After a syntax error, the parser may have missed the rest of a file. */
function mayHide({ unit }: JavaType, { title }: Role): boolean {
  return unit.hasSyntaxErrors && unit.simpleName !== title && new RegExp(`class\\s+${title}\\b`).test(unit.source.text);
}

export function learning(verdict: ClassVerdict, learned: Learned): ClassVerdict {
  return { ...verdict, learned: { ...verdict.learned, ...learned } };
}

/** The verdict, as one on this member. It points at the first line there that matches `statement`, if one does. */
export function about({ name }: Pick<Member, 'name'>, verdict: ClassVerdict, statement?: RegExp): ClassVerdict {
  return learning(verdict, { method: name, statement });
}
