import { say, sequence, type Message } from '../../../messages/message';
import { fail, pass, undecided, type Notes, type Verdict } from '../../engine/verdict';
import type { Frame, Play, Site, Step } from '../driver/play';

/** How far a game got. Of several plans through a program, the one that got furthest is the game. */
const STAGES = ['no roll', 'crash at the start', 'no end', 'shape', 'crash', 'settings', 'rules', 'outcome'] as const;
type Stage = (typeof STAGES)[number];

/** A way to find the line to change in the student's source. */
export type Suspect =
  /** The first such line from where the program was, or else anywhere in the game. */
  | RegExp
  | { readonly method: string }
  | { readonly constant: number }
  /** The loop that counts to the answer of this question. */
  | { readonly loopOver: Site }
  /** Of the loops that come after the game's first question and lead to its rolls, 0 being the outermost. */
  | { readonly loopDepth: number };

/** What a verdict's transcript and place are made from, once it is known to be the one that is reported. */
export interface Evidence {
  readonly play: Play;
  /** The last step whose output is shown; the end if absent. */
  readonly until?: Step;
  readonly expected?: Message;
  /** Where the program was when the fault showed; at the last step if absent. */
  readonly at?: Site | Frame;
  /** What the line to change may be, the likeliest first. It is `at` if the source has none of them. */
  readonly suspects?: readonly Suspect[];
}

export interface GameVerdict extends Verdict {
  readonly stage: Stage;
  readonly evidence?: Evidence;
  /** The questions that are known to set a parameter of the game, and so lead nowhere else. */
  readonly settings?: readonly Site[];
  /** The same failure in a shorter game, or with its cause. It takes plays, so it is for the one that is reported. */
  readonly clarify?: () => Promise<GameVerdict>;
}

export function right(message: Message, notes: Notes): GameVerdict {
  return { ...pass(message, notes), stage: 'outcome' };
}

export function wrong(stage: Stage, message: Message, evidence: Evidence): GameVerdict {
  return { ...fail(message), stage, evidence };
}

export function unclear(stage: Stage, reason: Message, evidence: Evidence): GameVerdict {
  return { ...undecided(say('console.needsLook'), reason), stage, evidence };
}

/** A pass, or else what got furthest. Where a failure and a doubt got equally far, the doubt. */
export function rankOf({ status, stage }: GameVerdict): number {
  return status === 'pass' ? Infinity : 2 * STAGES.indexOf(stage) + Number(status === 'invalid');
}

export function better<V extends GameVerdict>(first: V | undefined, second: V): V {
  return first && rankOf(first) >= rankOf(second) ? first : second;
}

/** The first, which if both are failures names the fault of the second too. */
export function both<V extends GameVerdict>(first: V, second?: GameVerdict): V {
  const areFailures = first.status === 'fail' && second?.status === 'fail';
  return areFailures ? { ...first, message: sequence(first.message, second.message) } : first;
}

/** Whether they say the same, but for their numbers and names. */
export function isSameFault(one: Verdict, other: Verdict): boolean {
  return codesOf(one.message).join() === codesOf(other.message).join();
}

export function codesOf(message: Message): string[] {
  return message.code === 'sequence' ? message.parts.flatMap(codesOf) : [message.code];
}

export function hasReached(verdict: GameVerdict | undefined, least: Stage): boolean {
  return verdict !== undefined && STAGES.indexOf(verdict.stage) >= STAGES.indexOf(least);
}
