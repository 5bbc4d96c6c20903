import type { Phase, PointTo } from '../rules/turtles/state';
import type { TurtleBot } from './bots';
import type { Card, Turtle } from './card';
import type { ClockView, TurnClock } from './clock';
import type { ActionRequest, NewPlayedGameOptions, NewPlayer, PlayedGameView, PlayerView } from './game';
import type { Integer } from './numbers';

export type { Phase, PointTo };

export interface NewTurtlePlayer extends NewPlayer {
  /** Lets a bot play this seat. */
  bot?: TurtleBot;
}

/** @example {"players": [{"name": "Åsa"}, {"name": "Łukasz"}], "seed": 42} */
export interface NewTurtleGame extends NewPlayedGameOptions, TurnClock {
  /**
   * @minItems 2
   * @maxItems 5
   */
  players: NewTurtlePlayer[];
  /**
   * Start and finish included.
   * @isInt
   * @minimum 4
   * @maximum 20
   * @default 8
   */
  fieldCount?: number;
  /** Who gets a race's point: the player who made the last move (the default), or the owner of the leading owned turtle. */
  pointTo?: PointTo;
  /**
   * The first race's deck, top card first: two of each card. Needs `playingOrder`.
   * @minItems 40
   * @maxItems 40
   */
  deck?: Card[];
  /**
   * The first race's order: each player id once. Needs `deck`.
   * @maxItems 5
   */
  playingOrder?: Integer[];
}

/** @example {"card": {"turtle": "YELLOW", "move": 2}} */
export interface MoveRequest extends ActionRequest {
  card: Card;
}

/** @example {} */
export interface RaceRequest extends ActionRequest {
  /** Start even if the present race has not been scored. Nobody gets its point. With seats, only the host may. */
  abandon?: boolean;
}

export interface Board {
  /** From start to finish; each lists its turtles bottom first. */
  fields: Turtle[][];
}

export interface TurtlePlayerView extends PlayerView {
  turtle: Turtle;
}

/** The handout's Player. */
export interface PlayerWithHand {
  /** @isInt */
  id: number;
  name: string;
  turtle: Turtle;
  cards: Card[];
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "game": "turtles", "version": 1, "status": "playing", "randomness": "secure", "access": "open", "players": [{"id": 0, "name": "Åsa", "score": 0, "turtle": "YELLOW"}, {"id": 1, "name": "Łukasz", "score": 0, "turtle": "BLUE"}], "currentPlayerId": 0, "legalActions": ["makeMove"], "winnerIds": [], "phase": "awaitingMove", "race": 1, "fieldCount": 4, "pointTo": "lastMover", "board": {"fields": [["YELLOW", "BLUE", "RED", "GREEN", "PURPLE"], [], [], []]}, "playingOrder": [0, 1], "availableCardCount": 30, "trashCardCount": 0, "player": {"id": 0, "name": "Åsa", "turtle": "YELLOW", "cards": [{"turtle": "RED", "move": 2}, {"turtle": "RED", "move": -1}, {"turtle": "BLUE", "move": 1}, {"turtle": "GREEN", "move": 1}, {"turtle": "PURPLE", "move": -2}]}, "events": [{"seq": 3, "version": 1, "type": "roundStarted", "playerId": 0, "drew": false, "text": "Åsa is to move."}]}
 */
export interface TurtleGameView extends PlayedGameView, ClockView {
  players: TurtlePlayerView[];
  phase: Phase;
  /** Counts from 1. */
  race: Integer;
  fieldCount: Integer;
  pointTo: PointTo;
  board: Board;
  playingOrder: Integer[];
  availableCardCount: Integer;
  trashCardCount: Integer;
  /** The current player in an open game or for the host, your own with a seat token, absent for a spectator. */
  player?: PlayerWithHand;
}
