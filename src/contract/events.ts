import type { Card, Turtle } from './card';
import type { Integer, Score } from './numbers';

/** Something that happened in a game. Every viewer gets the same events. */
export interface GameEvent {
  /**
   * Numbers a game's events from 1, without gaps.
   * @isInt
   */
  seq: number;
  /**
   * The game's version after the action that caused this event.
   * @isInt
   */
  version: number;
  /**
   * Later releases may add types. Each has the fields named here:
   *
   * - `created`
   * - `raceStarted`: race, playingOrder
   * - `raceAbandoned`: race
   * - `reshuffled`
   * - `roundStarted`: playerId, drew
   * - `turtleMoved`: playerId, card, turtles, from, to
   * - `finishReached`: turtles
   * - `raceScored`: winnerIds, scores
   * - `rolled`: rolls; with players, playerId; in Pig, pot; in the dice games, round and score; in DiceGame, guess
   * - `busted`: playerId, lost
   * - `held`: playerId, banked, score
   * - `gameOver`: winnerIds, scores
   * - `timedOut`: playerId
   * - `scoringTimedOut`, `clockPaused`, `clockResumed`
   */
  type: string;
  /** The event as an English sentence. */
  text: string;
  playerId?: Integer;
  race?: Integer;
  playingOrder?: Integer[];
  /** Whether the player drew a card. No event says which. */
  drew?: boolean;
  card?: Card;
  /** The turtle that moved and those it carried, bottom first. */
  turtles?: Turtle[];
  from?: Integer;
  to?: Integer;
  rolls?: Integer[];
  guess?: Integer;
  round?: Integer;
  /** The pot after the roll. */
  pot?: Integer;
  /** The pot that a 1 wiped out. */
  lost?: Integer;
  banked?: Integer;
  /** The player's score afterwards. */
  score?: Score;
  /** By player id. */
  scores?: Score[];
  winnerIds?: Integer[];
}

/**
 * @example {"events": [{"seq": 2, "version": 1, "type": "rolled", "playerId": 0, "rolls": [3], "pot": 3, "text": "Åsa rolls 3; the pot is 3."}], "next": 2, "ended": false}
 */
export interface EventPage {
  events: GameEvent[];
  /**
   * The `after` to send next time.
   * @isInt
   */
  next: number;
  /** True once no event can follow this page. */
  ended: boolean;
}
