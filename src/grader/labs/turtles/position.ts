import { say, type Value } from '../../../messages/message';
import { fieldOf, type Board } from '../../../rules/turtles/board';
import { cardName, sameCard, type Card } from '../../../rules/turtles/card';
import { clippedList } from '../../../support/words';
import { sameFields } from '../../../traces/games/turtlesClaims';
import { sameCards } from '../../../traces/replay/claims';

const MAX_CARDS_SHOWN = 8;

export type Fields = Board['fields'];

/** Where the turtles and cards of a student's game really were. */
export interface Position extends Board {
  /** By the student's player id. */
  readonly hands: ReadonlyMap<number, readonly Card[]>;
  /** Absent if the game has no list that acts as one. */
  readonly pile?: readonly Card[];
  readonly trash?: readonly Card[];
}

export function cardsIn({ hands, pile = [], trash = [] }: Omit<Position, 'fields'>): Card[] {
  return [...hands.values(), pile, trash].flat();
}

/** `cards` less one copy of each of `removed`. */
export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const rest = [...cards];
  for (const card of removed) {
    const index = rest.findIndex((other) => sameCard(other, card));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

export function handOf({ hands }: Position, playerId: number): readonly Card[] {
  return hands.get(playerId) ?? [];
}

/** The first player but `except` whose hand differs. */
export function changedHand(before: Position, after: Position, except?: number): number | undefined {
  return [...before.hands.keys()].find((id) => id !== except && !sameCards(handOf(before, id), handOf(after, id)));
}

export function samePosition(a: Position, b: Position): boolean {
  const samePiles = sameCards(a.pile ?? [], b.pile ?? []) && sameCards(a.trash ?? [], b.trash ?? []);
  return samePiles && sameFields(a.fields, b.fields) && changedHand(a, b) === undefined;
}

export function leavesBoard(fields: Fields, { turtle, move }: Card): boolean {
  const target = fieldOf({ fields }, turtle) + move;
  return target < 0 || target >= fields.length;
}

/** As "field 0 [BLUE, RED] and field 2 [GREEN]". */
export function shownBoard(fields: Fields): Value {
  const taken = fields.flatMap((turtles, field) =>
    turtles.length > 0 ? say('turtles.field', { field, turtles: turtles.join(', ') }) : [],
  );
  return taken.length > 0 ? taken : say('turtles.emptyBoard');
}

export function shownCards(cards: readonly Card[]): Value {
  if (cards.length === 0) return say('turtles.noCards');
  const names = clippedList(cards.map(cardName), MAX_CARDS_SHOWN);
  return cards.length > MAX_CARDS_SHOWN ? names.join(', ') : names;
}
