import type { GameKind } from '../rules/registry';
import type { Turtle } from '../rules/turtles/card';
import type { PointTo } from '../rules/turtles/state';

/** @isLong */
type WholeNumber = number;

/**
 * What some program says happened in one game.
 * @example {"game": "pig", "setup": {"players": [{"name": "Åsa"}, {"name": "Łukasz"}], "goal": 100}, "steps": [{"action": "roll", "playerId": 0, "rolls": [6], "state": {"scores": [0, 0], "pot": 6}}]}
 */
export interface Trace {
  game: GameKind;
  /** What reports call this trace. */
  name?: string;
  /** The name of the scenario that the trace follows. */
  scenario?: string;
  setup: TraceSetup;
  steps: TraceStep[];
}

/** The rule settings of the game's creation body. */
export interface TraceSetup {
  /** In id order. For turtles, multiplayerDiceGame and pig. */
  players?: TracePlayer[];
  /** For diceGame. */
  player?: TracePlayer;
  /**
   * The die's sides; 6 if absent.
   * @isInt
   */
  sides?: number;
  /**
   * For diceGame and multiplayerDiceGame.
   * @isInt
   */
  rounds?: number;
  /**
   * Dice a player, in diceGame and multiplayerDiceGame; 1 if absent.
   * @isInt
   */
  dice?: number;
  /**
   * The score that wins Pig; 100 if absent.
   * @isInt
   */
  goal?: number;
  /**
   * The board's fields, start and finish included; 8 if absent.
   * @isInt
   */
  fieldCount?: number;
  /** Who gets a race's point; lastMover if absent. */
  pointTo?: PointTo;
  /** The player ids in the order of the first race. */
  playingOrder?: WholeNumber[];
  /** The cards dealt for the first race, by player id. */
  hands?: TraceCard[][];
  /** All the cards in play, if they are not two of each. */
  cardSet?: TraceCard[];
}

export interface TracePlayer {
  name: string;
  /** The player's own turtle, if player i does not own turtle i. */
  turtle?: Turtle;
}

export interface TraceCard {
  turtle: Turtle;
  /**
   * -2, -1, 1 or 2.
   * @isInt
   */
  move: number;
}

/** One action, what chance gave it, and the program's state afterwards. */
export interface TraceStep {
  /** An operation id, such as roll or makeMove. */
  action: string;
  /**
   * Who acted.
   * @isInt
   */
  playerId?: number;
  /** Every die rolled in this step, in order. */
  rolls?: WholeNumber[];
  /**
   * The guess of a guess step.
   * @isInt
   */
  guess?: number;
  /** The card that makeMove played. */
  card?: TraceCard;
  /** The card that newRound drew, if it drew one. */
  drawn?: TraceCard;
  /** True if newRace gave up a race that was not scored. */
  abandon?: boolean;
  /** The order that newRace drew. */
  playingOrder?: WholeNumber[];
  /** The cards that newRace dealt, by player id. */
  hands?: TraceCard[][];
  /** True if the program turned the action down. */
  refused?: boolean;
  state?: TraceState;
}

/** The program's claims after a step. Each one present is checked. */
export interface TraceState {
  /** By player id. */
  scores?: WholeNumber[];
  /**
   * Whose turn it is.
   * @isInt
   */
  currentPlayerId?: number;
  /** In any order; empty until the game or race is won. */
  winnerIds?: WholeNumber[];
  /** For turtles: true from winGame until newRace. */
  finished?: boolean;
  /**
   * Pig's pot.
   * @isInt
   */
  pot?: number;
  /**
   * What the die last rolled shows.
   * @isInt
   */
  value?: number;
  /** The board from start to finish, each field bottom first. */
  fields?: Turtle[][];
  /** The hand of the player who acted, in any order. */
  cards?: TraceCard[];
  /**
   * The cards in the pile.
   * @isInt
   */
  availableCardCount?: number;
  /**
   * The cards in the trash.
   * @isInt
   */
  trashCardCount?: number;
}

export type StateKey =
  | 'scores'
  | 'currentPlayerId'
  | 'winnerIds'
  | 'finished'
  | 'pot'
  | 'value'
  | 'fields'
  | 'cards'
  | 'availableCardCount'
  | 'trashCardCount';

/** A trace without its states, for a program to play through. */
export interface Scenario {
  /** What a trace gives as its `scenario`. */
  name: string;
  /** The set it belongs to, such as pig-1. A released set never changes. */
  set: string;
  game: GameKind;
  /** `ruling` if it depends on something that the handout leaves open. */
  basis: 'handout' | 'ruling';
  /** The rule that it tests. */
  description: string;
  /** The keys that every step's `state` must hold. */
  report: StateKey[];
  setup: TraceSetup;
  steps: TraceStep[];
}
