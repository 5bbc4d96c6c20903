import { itemAt, range } from '../lists';
import { TURTLES, type Card, type Turtle } from './card';

/** Each field lists its turtles bottom first. Field 0 is the start, where they do not stack. */
export interface Board {
  readonly fields: readonly (readonly Turtle[])[];
}

export interface BoardMove {
  readonly board: Board;
  /** The card's turtle and those it carried, bottom first. */
  readonly turtles: readonly Turtle[];
  readonly from: number;
  readonly to: number;
}

export function startingBoard(fieldCount: number): Board {
  return { fields: range(fieldCount).map((field) => (field === 0 ? TURTLES : [])) };
}

export function fieldOf(board: Board, turtle: Turtle): number {
  return board.fields.findIndex((field) => field.includes(turtle));
}

export function moveTurtle(board: Board, { turtle, move }: Card): BoardMove {
  const from = fieldOf(board, turtle);
  const to = Math.max(0, Math.min(board.fields.length - 1, from + move));
  if (from === to) return { board, turtles: [turtle], from, to };

  const stack = itemAt(board.fields, from);
  const turtles = from === 0 ? [turtle] : stack.slice(stack.indexOf(turtle));
  const fields = board.fields.slice();
  fields[from] = stack.filter((other) => !turtles.includes(other));
  fields[to] = [...itemAt(board.fields, to), ...turtles];
  return { board: { fields }, turtles, from, to };
}

export function turtlesAtFinish(board: Board): readonly Turtle[] {
  return itemAt(board.fields, board.fields.length - 1);
}

/** The candidate on the furthest field and lowest in its stack; none if all are on the start. */
export function leadingTurtle(board: Board, candidates: readonly Turtle[]): Turtle | undefined {
  for (let field = board.fields.length - 1; field > 0; field--) {
    const leader = itemAt(board.fields, field).find((turtle) => candidates.includes(turtle));
    if (leader) return leader;
  }
  return undefined;
}
