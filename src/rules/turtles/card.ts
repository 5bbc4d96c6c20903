export const TURTLES = ['YELLOW', 'BLUE', 'RED', 'GREEN', 'PURPLE'] as const;
export type Turtle = (typeof TURTLES)[number];

export const MOVES = [-2, -1, 1, 2] as const;
export type Move = (typeof MOVES)[number];

export interface Card {
  readonly turtle: Turtle;
  readonly move: Move;
}

export const HAND_SIZE = 5;

/** Each of the 20 different cards. Seeded deals and stored games depend on this order. */
export const CARD_FACES: readonly Card[] = MOVES.flatMap((move) => TURTLES.map((turtle) => ({ turtle, move })));

export const DECK: readonly Card[] = [...CARD_FACES, ...CARD_FACES];

/** The card's index in `CARD_FACES`. */
export function faceIndex({ turtle, move }: Card): number {
  return MOVES.indexOf(move) * TURTLES.length + TURTLES.indexOf(turtle);
}

export function sameCard(a: Card, b: Card): boolean {
  return a.turtle === b.turtle && a.move === b.move;
}

export function cardName({ turtle, move }: Card): string {
  return `${turtle} ${move > 0 ? '+' : ''}${move}`;
}
