import type { Card, Turtle } from '../../rules/turtles/card';

export type Fields = Turtle[][];

/** By the name of the student's variable. */
export type PileSizes = Record<string, number>;

/** By the student's player id. */
export type Points = Record<string, number>;

/** What java/harness/TurtleRecorder.java saw of one race. It ends where the student's program went no further. */
export interface RaceRecord {
  /** Which call of newGame on the same game this was, from 1. */
  readonly number: number;
  readonly fields?: Fields;
  /** Every collection of cards that the game held after the deal. */
  readonly piles?: Record<string, Card[]>;
  /** After newGame, from the second race on. */
  readonly pointsBefore?: Points;
  readonly turns: readonly TurnRecord[];
  /** After winGame. */
  readonly points?: Points;
  readonly stop?: Stop;
}

export interface TurnRecord {
  readonly playerId: number;
  readonly turtle: Turtle;
  /** After newRound. */
  readonly hand: Card[];
  readonly pileSizes: PileSizes;
  readonly move?: MoveRecord;
}

export interface MoveRecord {
  readonly card: Card;
  readonly thrown?: Stop;
  readonly fields: Fields;
  readonly pileSizes: PileSizes;
}

export interface Stop {
  readonly method: 'newGame' | 'newRound' | 'makeMove' | 'winGame' | 'getResult';
  /** A `refusal` was thrown on purpose; an `obstacle`, such as a wait for input, says nothing about the rules. */
  readonly kind: 'refusal' | 'fault' | 'obstacle';
  readonly message: string;
}

/** The student's ids in rising order. They need not start at 0. */
export function playerIdsOf({ turns, points = {} }: RaceRecord): number[] {
  const ids = new Set([...turns.map((turn) => turn.playerId), ...Object.keys(points).map(Number)]);
  return [...ids].sort((a, b) => a - b);
}

/** The same race with each of its boards changed. */
export function mapFields(race: RaceRecord, change: (fields: Fields) => Fields): RaceRecord {
  const turns = race.turns.map(({ move, ...turn }) => ({
    ...turn,
    move: move && { ...move, fields: change(move.fields) },
  }));
  return { ...race, fields: race.fields && change(race.fields), turns };
}
