import type { GameEvent } from './events';

/** `firstMove` waits until a person has played a card or rolled. */
export type ClockStart = 'creation' | 'firstMove';

/** Why a clock stands still: it is `waiting` for the first move, or the host has `paused` it. */
export type ClockState = 'waiting' | 'paused';

export interface TurnClock {
  /**
   * A bot plays any turn that takes longer than this.
   * @isInt
   * @minimum 1
   * @maximum 86400
   */
  turnSeconds?: number;
  /** `creation` if left out. Needs `turnSeconds`. */
  clockStarts?: ClockStart;
}

export interface ClockView {
  /** @isInt */
  turnSeconds?: number;
  /**
   * When a bot takes over the current turn, or the referee gives a race's point.
   * @format date-time
   */
  deadline?: string;
  /** Present only while the clock stands still. */
  clockState?: ClockState;
  /**
   * What is left of the turn while the clock stands still, rounded up.
   * @isInt
   */
  secondsLeft?: number;
}

/**
 * @example {"id": "01kd9x2m7q4hd8w3bn5tc", "version": 3, "turnSeconds": 30, "clockState": "paused", "secondsLeft": 12, "events": [{"seq": 4, "version": 3, "type": "clockPaused", "text": "The clock is paused."}]}
 */
export interface ClockAnswer extends ClockView {
  id: string;
  /**
   * The game's, which a change of the clock raises too.
   * @isInt
   */
  version: number;
  /** The events that this request caused. */
  events: GameEvent[];
}
