import type { Message } from '../../../messages/message';
import type { Turtle } from '../../../rules/turtles/card';
import type { Member } from '../../engine/member';
import type { Fields } from './position';
import type { Method } from './requirements';

/** By the student's player id. */
type Points = Record<string, number>;

/** Each card as five times its move, plus its turtle's index. */
export type CardCodes = readonly number[];

/** As in java/harness/turtles/RacePlan.java. */
export type Plan =
  'DEAL' | 'OPENING' | 'DRAWS' | 'EDGES' | 'RESHUFFLES' | 'ILLEGAL_CARD' | 'FINISH' | 'SERIES' | 'LIFTED_SERIES';

/** What java/harness/turtles/TurtleProbes.java saw. */
export interface Recording {
  readonly methods: Partial<Record<Method, Member>>;
  /** From the student's name for a turtle to the handout's. */
  readonly aliases: Record<string, Turtle>;
  readonly races: readonly RecordedRace[];
}

/** It ends where the plan did, or where the student's program went no further. */
export interface RecordedRace {
  readonly plan: Plan;
  /** Before each move the harness put every turtle back on the start, and saw to a forward card. */
  readonly simpleMoves: boolean;
  /** Which call of newGame on the same game this was, from 1. */
  readonly number: number;
  readonly dealt?: RecordedPosition;
  readonly returnsBoard?: boolean;
  /** Each player's turtle, by id. */
  readonly owners: Record<string, Turtle | null>;
  /** After newGame, from the second race on. */
  readonly pointsBefore?: Points;
  readonly turns: readonly RecordedTurn[];
  /** Before winGame. */
  readonly finalFields?: Fields;
  /** After winGame. */
  readonly points?: Points;
  readonly stop?: Thrown;
}

export interface RecordedPosition {
  readonly fields: Fields;
  /** Of the players that the game holds, by id. */
  readonly hands: Record<string, CardCodes>;
  /** Every collection of cards that the game holds, by the name of its variable. */
  readonly piles: Record<string, CardCodes>;
}

export interface RecordedTurn {
  /** Before newRound, if the harness moved any turtle or card. */
  readonly setUp?: RecordedPosition;
  /** Of the player that newRound returned. */
  readonly playerId: number;
  readonly hand: CardCodes;
  /** After newRound. */
  readonly opened: RecordedPosition;
  readonly move?: RecordedMove;
}

export interface RecordedMove {
  readonly card: number;
  readonly thrown?: Thrown;
  readonly after: RecordedPosition;
  /** After a card that was not in the hand: whom two more calls of newRound returned. */
  readonly nextPlayerIds?: readonly number[];
}

/**
 * A `refusal` was thrown on purpose. An `obstacle`, such as a wait for input, says nothing about the rules, and an
 * `absence` is of something that the harness did not find.
 */
interface Thrown {
  readonly method: Method;
  readonly kind: 'refusal' | 'exception' | 'obstacle' | 'absence';
  readonly message: Message;
}
