import type {
  ActionRequest,
  GameView,
  NewGameOptions,
  NewPlayedGameOptions,
  NewPlayer,
  PlayedGameView,
  ScriptedRolls,
} from './game';
import type { Integer } from './numbers';

/**
 * @isInt
 * @minimum 2
 * @maximum 1000000
 * @default 6
 */
export type Sides = number;

/**
 * @isInt
 * @minimum 1
 * @maximum 10000
 */
export type Rounds = number;

/** @example {"sides": 6} */
export interface NewDie extends NewGameOptions, ScriptedRolls {
  sides?: Sides;
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "game": "die", "version": 1, "status": "playing", "randomness": "secure", "access": "open", "legalActions": ["rollDie"], "sides": 6, "value": 4, "events": [{"seq": 2, "version": 1, "type": "rolled", "rolls": [4], "text": "The die shows 4."}]}
 */
export interface DieView extends GameView {
  sides: Integer;
  /**
   * Null before the first roll.
   * @isInt
   */
  value: number | null;
}

/** @example {"player": {"name": "Åsa"}, "rounds": 3} */
export interface NewDiceGame extends NewPlayedGameOptions, ScriptedRolls {
  player: NewPlayer;
  rounds: Rounds;
  /**
   * With several, the player guesses their sum.
   * @isInt
   * @minimum 1
   * @maximum 100
   * @default 1
   */
  dice?: number;
  sides?: Sides;
}

/** @example {"guess": 4} */
export interface GuessRequest extends ActionRequest {
  /** From `dice` to `dice` times `sides`. */
  guess: Integer;
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "game": "diceGame", "version": 1, "status": "playing", "randomness": "secure", "access": "open", "players": [{"id": 0, "name": "Åsa", "score": 1}], "currentPlayerId": 0, "legalActions": ["guess"], "winnerIds": [], "rounds": 3, "dice": 1, "sides": 6, "roundsPlayed": 1, "events": [{"seq": 2, "version": 1, "type": "rolled", "playerId": 0, "rolls": [4], "guess": 4, "score": 1, "round": 1, "text": "Åsa guesses 4 and rolls 4; the score is 1."}]}
 */
export interface DiceGameView extends PlayedGameView {
  rounds: Integer;
  /** For each player. */
  dice: Integer;
  sides: Integer;
  roundsPlayed: Integer;
}

/** @example {"players": [{"name": "Åsa"}, {"name": "Łukasz"}], "rounds": 3, "dice": 2} */
export interface NewMultiplayerDiceGame extends NewPlayedGameOptions, ScriptedRolls {
  /**
   * @minItems 1
   * @maxItems 100
   */
  players: NewPlayer[];
  rounds: Rounds;
  /**
   * For each player; at most 1,000 among them all.
   * @isInt
   * @minimum 1
   * @maximum 100
   * @default 1
   */
  dice?: number;
  sides?: Sides;
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "game": "multiplayerDiceGame", "version": 1, "status": "playing", "randomness": "secure", "access": "open", "players": [{"id": 0, "name": "Åsa", "score": 7}], "currentPlayerId": null, "legalActions": ["takeTurn"], "winnerIds": [], "rounds": 3, "dice": 2, "sides": 6, "roundsPlayed": 1, "events": [{"seq": 2, "version": 1, "type": "rolled", "playerId": 0, "rolls": [2, 5], "score": 7, "round": 1, "text": "Åsa rolls 2 + 5; the score is 7."}]}
 */
export interface MultiplayerDiceGameView extends DiceGameView {
  /** For each player, who scores their sum. */
  dice: Integer;
}
