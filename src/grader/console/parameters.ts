// The numbers that a game is set up with.
import type { Steering } from './driver/answerPlan';

/** Each but `players` is a key of a rulebook's setup. */
export type Parameter = 'players' | 'dice' | 'rounds' | 'sides' | 'goal';

/** What is demanded of a parameter. With neither field, a program may ask for it or have any fixed number. */
export interface Demand {
  /** Typed if the program asks, and what it must use if it does not. */
  readonly value?: number;
  readonly mustAsk?: boolean;
}

export type Demands = Partial<Record<Parameter, Demand>>;
export type Values = Partial<Record<Parameter, number>> & { readonly players: number };

/** What it takes to find out how a program sets a game up. */
export interface Probing {
  readonly mustAskName?: boolean;
  /** The numbers that are typed, in turn, to see what a question sets. */
  readonly trialValues: readonly number[];
  /** For a game that only the right choices bring to an end: how to play just its beginning. */
  readonly preview?: Steering;
}
