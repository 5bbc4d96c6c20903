import type { Board } from '../../rules/turtles/board';
import type { Card, Turtle } from '../../rules/turtles/card';
import { currentPlayer, type PointTo, type TurtlesState } from '../../rules/turtles/state';

/** All that a bot is told: no other hand, and nothing about the pile. */
export interface TurtleSeat {
  readonly board: Board;
  readonly pointTo: PointTo;
  readonly cards: readonly Card[];
  readonly turtle: Turtle;
  readonly rivalTurtles: readonly Turtle[];
}

export function turtleSeatOf(state: TurtlesState): TurtleSeat {
  const { id, cards, turtle } = currentPlayer(state);
  const rivalTurtles = state.players.filter((player) => player.id !== id).map((player) => player.turtle);
  return { board: state.board, pointTo: state.setup.pointTo, cards, turtle, rivalTurtles };
}
