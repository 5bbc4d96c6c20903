import { say, type Message } from '../../../messages/message';
import { fail, pass, undecided, type Notes, type Verdict } from '../../engine/verdict';
import type { Frame, Play, Site, Step } from '../driver/play';

/** How far a game got. Of several plans through a program, the one that got furthest is the game. */
const STAGES = ['no roll', 'crash at the start', 'no end', 'shape', 'crash', 'settings', 'rules', 'outcome'] as const;
export type Stage = (typeof STAGES)[number];

/** What a verdict's transcript and place are made from, once it is known to be the one that is reported. */
export interface Evidence {
  readonly play: Play;
  /** The last step whose output is shown; the end if absent. */
  readonly until?: Step;
  readonly expected?: Message;
  /** Where in the student's code; at the last step if absent. */
  readonly at?: Site | Frame;
  /** The method to point at instead, if the game has it. */
  readonly method?: string;
}

export interface GameVerdict extends Verdict {
  readonly learned: { readonly stage: Stage; readonly evidence?: Evidence };
}

export function right(message: Message, notes: Notes): GameVerdict {
  return { ...pass(message, notes), learned: { stage: 'outcome' } };
}

export function wrong(stage: Stage, message: Message, evidence: Evidence): GameVerdict {
  return { ...fail(message), learned: { stage, evidence } };
}

export function unclear(stage: Stage, reason: Message, evidence?: Evidence): GameVerdict {
  return { ...undecided(say('console.needsLook'), reason), learned: { stage, evidence } };
}

/** A pass, or else what got furthest. Where a failure and a doubt got equally far, the doubt. */
export function rankOf({ status, learned }: GameVerdict): number {
  return status === 'pass' ? Infinity : 2 * STAGES.indexOf(learned.stage) + Number(status === 'invalid');
}

export function better<V extends GameVerdict>(first: V | undefined, second: V): V {
  return first && rankOf(first) >= rankOf(second) ? first : second;
}

export function hasReached({ learned }: GameVerdict, least: Stage): boolean {
  return STAGES.indexOf(learned.stage) >= STAGES.indexOf(least);
}
