import type { PigBot } from './bots';
import type { ClockView, TurnClock } from './clock';
import type { NewPlayedGameOptions, NewPlayer, PlayedGameView, ScriptedRolls } from './game';
import type { Integer } from './numbers';

export interface NewPigPlayer extends NewPlayer {
  /** Lets a bot play this seat. `optimal` needs two players and a goal up to 100. */
  bot?: PigBot;
}

/**
 * With a bot or a clock: at most 6 players, a goal up to 200, and no `rolls`.
 * @example {"players": [{"name": "Åsa"}, {"name": "Łukasz"}], "goal": 20, "seed": 42}
 */
export interface NewPigGame extends NewPlayedGameOptions, ScriptedRolls, TurnClock {
  /**
   * @minItems 2
   * @maxItems 100
   */
  players: NewPigPlayer[];
  /**
   * The first player to bank this much wins.
   * @isInt
   * @minimum 1
   * @maximum 10000
   * @default 100
   */
  goal?: number;
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "game": "pig", "version": 1, "status": "playing", "randomness": "seeded", "access": "open", "players": [{"id": 0, "name": "Åsa", "score": 0}, {"id": 1, "name": "Łukasz", "score": 0}], "currentPlayerId": 0, "legalActions": ["roll", "hold"], "winnerIds": [], "goal": 20, "pot": 3, "events": [{"seq": 2, "version": 1, "type": "rolled", "playerId": 0, "rolls": [3], "pot": 3, "text": "Åsa rolls 3; the pot is 3."}]}
 */
export interface PigGameView extends PlayedGameView, ClockView {
  goal: Integer;
  /** What the current player has rolled in this turn. */
  pot: Integer;
}
