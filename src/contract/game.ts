import type { GameKind } from '../rules/registry';
import type { GameEvent } from './events';
import type { Integer, Score } from './numbers';

export type { GameKind };

export type GameStatus = 'playing' | 'finished';

/** `secure` cannot be predicted, `seeded` follows `seed`, and `scripted` follows `rolls` or `deck`. */
export type Randomness = 'secure' | 'seeded' | 'scripted';

/** `open`: whoever has the id plays all seats. `seats`: each player needs their own token. */
export type Access = 'open' | 'seats';

/**
 * Text with no control characters.
 * @minLength 1
 * @maxLength 100
 * @pattern ^[^\x00-\x1F\x7F-\x9F]*$
 */
export type Name = string;

/**
 * Makes chance follow `new java.util.Random(seed)`. Not together with `rolls` or `seats`.
 * @isLong
 * @minimum -9007199254740991
 * @maximum 9007199254740991
 */
export type Seed = number;

export interface NewPlayer {
  name: Name;
}

export interface NewGameOptions {
  seed?: Seed;
  /** A course or an opaque student id, by which a teacher finds the game. Only the admin can delete a labelled game. */
  label?: Name;
}

export interface NewPlayedGameOptions extends NewGameOptions {
  /** `open` if left out. */
  access?: Access;
}

export interface ScriptedRolls {
  /**
   * The outcomes of the rolls, in order. A roll past the end is refused.
   * @minItems 1
   * @maxItems 10000
   */
  rolls?: Integer[];
}

/** @example {} */
export interface ActionRequest {
  /**
   * Act only if the game is still at this version.
   * @isInt
   * @minimum 0
   */
  expectedVersion?: number;
}

export interface PlayerView {
  /** @isInt */
  id: number;
  name: string;
  score: Score;
  /** The bot that plays this seat, if any. */
  bot?: string;
}

/** Shown once, in the answer that creates a `seats` game. */
export interface Tokens {
  /** May do everything. */
  host: string;
  /** By player id. */
  seats: string[];
}

export interface GameView {
  id: string;
  game: GameKind;
  /**
   * 0 at creation, and one more for each action that changed the game.
   * @isInt
   */
  version: number;
  status: GameStatus;
  randomness: Randomness;
  access: Access;
  label?: string;
  /** The operation ids that would advance the game now. */
  legalActions: string[];
  /** The events that this request caused. */
  events: GameEvent[];
}

export interface PlayedGameView extends GameView {
  players: PlayerView[];
  /**
   * Null when it is nobody's turn.
   * @isInt
   */
  currentPlayerId: number | null;
  winnerIds: Integer[];
  tokens?: Tokens;
}

/**
 * @example {"status": "finished", "players": [{"id": 0, "name": "Åsa", "score": 1}, {"id": 1, "name": "Łukasz", "score": 0}], "winnerIds": [0]}
 */
export interface GameResult {
  status: GameStatus;
  players: PlayerView[];
  /** Empty until the end. For turtles, the winner of the race just scored. */
  winnerIds: Integer[];
}
