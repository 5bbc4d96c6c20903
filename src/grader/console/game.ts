import type { Role } from '../engine/roles';
import type { Play } from './driver/play';
import type { Way } from './driver/way';
import type { Ruling } from './ruling';

/** The checks of Die and Player that have failed, by their experiment's name. A game is not charged for them again. */
export type Excuses = ReadonlySet<string>;

/** One of the handout's console games. */
export interface Game {
  readonly title: 'DiceGame' | 'MultiplayerDiceGame' | 'PigGame';
  readonly optional: boolean;
  /** Of a class, method or package that is meant as this game. */
  readonly name: RegExp;
  /** A method that the handout gives to this game alone. */
  readonly helper?: string;
  /** Whether the judge finds the answers within the game by itself, and needs only to be led there. */
  readonly steersItself?: boolean;
  /** The class that plays it through the Gradable interface instead. */
  readonly gradable?: Role;
  /** Whether a play that is not named after the game is worth judging as it. */
  couldBe(sample: Play): boolean;
  judge(way: Way, excuses: Excuses): Promise<Ruling>;
}
