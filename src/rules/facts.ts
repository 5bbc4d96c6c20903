import type { Card, Turtle } from './turtles/card';

/**
 * Something that happened in a game. Facts are public: none holds a name, a seed or a hidden card,
 * so every viewer gets the same ones and erasing a player's row erases their name.
 */
export type Fact =
  | { type: 'created' }
  | { type: 'raceStarted'; race: number; playingOrder: readonly number[] }
  | { type: 'reshuffled' }
  | { type: 'roundStarted'; playerId: number; drew: boolean }
  | TurtleMoved
  | { type: 'finishReached'; turtles: readonly Turtle[] }
  | { type: 'raceScored'; winnerIds: readonly number[]; scores: readonly number[] }
  | Rolled
  | { type: 'busted'; playerId: number; lost: number }
  | { type: 'held'; playerId: number; banked: number; score: number }
  | { type: 'gameOver'; winnerIds: readonly number[]; scores: readonly number[] }
  | { type: 'timedOut'; playerId: number };

export interface TurtleMoved {
  type: 'turtleMoved';
  playerId: number;
  card: Card;
  /** The card's turtle and those it carried, bottom first. */
  turtles: readonly Turtle[];
  from: number;
  to: number;
}

export interface Rolled {
  type: 'rolled';
  playerId?: number;
  rolls: readonly number[];
  guess?: number;
  pot?: number;
  score?: number;
  round?: number;
}
