import type { Notes } from '../engine/unconverted';
import type { Frame, Play, Site, Step } from './driver/play';

/** Rubrics name these codes, so they never change. */
export const GAME_NOTES = {
  'question-order': "DiceGame asks for the rounds, sides and name in another order than the handout's.",
  'extra-questions': 'DiceGame asks questions that the handout does not have.',
  'score-not-shown': 'A game keeps its score and never shows it.',
  'fixed-rounds': 'The number of rounds of MultiplayerDiceGame cannot be set.',
  'fixed-sides': 'The number of sides in MultiplayerDiceGame cannot be set.',
  'tie-unnamed': 'MultiplayerDiceGame names nobody in a tie.',
  'asks-before-first-roll': "PigGame asks before a turn's first roll.",
  'wins-without-holding': 'PigGame is won as soon as score and pot reach the goal.',
  'fixed-players': 'The number of players in PigGame cannot be set.',
};

export type GameNotes = Notes<keyof typeof GAME_NOTES>;

/** How far a game got. Of several ways through a program, the one that got furthest is the game. */
export const STAGES = [
  'no roll',
  'crash at the start',
  'no end',
  'shape',
  'crash',
  'settings',
  'rules',
  'outcome',
] as const;
export type Stage = (typeof STAGES)[number];

export interface Evidence {
  readonly play: Play;
  /** The last step whose news is shown; the end if absent. */
  readonly until?: Step;
  readonly expected?: string;
  /** Where in the student's code; at the last step if absent. */
  readonly at?: Site | Frame;
  /** The method to point at instead, if the game has it. */
  readonly method?: string;
}

/** The verdict on one way through a program. */
export interface Ruling {
  readonly verdict: 'pass' | 'fail' | 'invalid';
  readonly stage: Stage;
  readonly message: string;
  readonly notes?: GameNotes;
  readonly evidence?: Evidence;
}

export function right(message: string, notes: GameNotes): Ruling {
  return { verdict: 'pass', stage: 'outcome', message, notes };
}

export function wrong(stage: Stage, message: string, evidence: Evidence): Ruling {
  return { verdict: 'fail', stage, message, evidence };
}

export function unsure(stage: Stage, reason: string, evidence?: Evidence): Ruling {
  return { verdict: 'invalid', stage, message: `A person should look at this game. ${reason}`, evidence };
}

/** A pass, or else what got furthest. Where a failure and a doubt got equally far, the doubt. */
export function rankOf({ verdict, stage }: Ruling): number {
  return verdict === 'pass' ? Infinity : 2 * STAGES.indexOf(stage) + Number(verdict === 'invalid');
}

export function better<R extends Ruling>(first: R | undefined, second: R): R {
  return first && rankOf(first) >= rankOf(second) ? first : second;
}

/** Judges each in turn until one passes. */
export async function bestOf<T>(options: readonly [T, ...T[]], judge: (option: T) => Promise<Ruling>): Promise<Ruling> {
  let best = await judge(options[0]);
  for (const option of options.slice(1)) if (best.verdict !== 'pass') best = better(best, await judge(option));
  return best;
}

export function hasReached({ stage }: Ruling, least: Stage): boolean {
  return STAGES.indexOf(stage) >= STAGES.indexOf(least);
}
