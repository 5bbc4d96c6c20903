import type { Turtle } from '../rules/turtles/card';

export type { Turtle };

// An enum, as tsoa cannot read a negative literal type.
/** How many fields; a negative move goes backward. */
export enum Move {
  BackTwo = -2,
  BackOne = -1,
  ForwardOne = 1,
  ForwardTwo = 2,
}

export interface Card {
  turtle: Turtle;
  move: Move;
}
