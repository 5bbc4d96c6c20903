import type { RandomSource } from '../../rules/chance/chance';
import type { Action } from '../../rules/rulebook';
import type { PigSolution } from '../pig/solver';

/** Work too slow for the thread that answers requests. */
export interface Solver {
  solution(): Promise<PigSolution>;
}

/** The bots of one game. */
export interface GameBots<Bot extends string = string, State = unknown> {
  /** Plays for a person who has run out of time. */
  readonly standIn: Bot;
  choose(bot: Bot, state: State, random: RandomSource, solver: Solver): Action | Promise<Action>;
}
