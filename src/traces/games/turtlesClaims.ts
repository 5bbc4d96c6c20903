import { card, turtle } from '../read/cards';
import { listOf } from '../read/values';
import { cardNames, inWords, numberClaim, sameCards, sameItems, sameList, type ClaimRules } from '../replay/claims';
import type { TraceCard } from '../../contract/trace';
import { STANDING_CLAIMS } from './standingClaims';

type Fields = readonly (readonly string[])[];

export const TURTLES_CLAIMS: ClaimRules = {
  fields: { read: listOf(listOf(turtle)), same: sameFields, mismatch: fieldsSentence },
  cards: {
    read: listOf(card),
    same: sameCards,
    mismatch: (right, yours) => `The hand should be ${cardsInWords(right)}, but yours is ${cardsInWords(yours)}.`,
  },
  ...STANDING_CLAIMS,
  trashCardCount: numberClaim('The number of cards in the trash'),
  availableCardCount: numberClaim('The number of cards in the pile'),
};

/** Turtles do not stack on the start, so their order there means nothing. */
function sameField(a: readonly string[], b: readonly string[], field: number): boolean {
  return field === 0 ? sameItems(a, b) : sameList(a, b);
}

export function sameFields(a: Fields, b: Fields): boolean {
  return a.length === b.length && a.every((turtles, field) => sameField(turtles, b[field] ?? [], field));
}

function fieldsSentence(expected: Fields, actual: Fields): string {
  if (expected.length !== actual.length) {
    return `The board should have ${expected.length} fields, but yours has ${actual.length}.`;
  }
  // The furthest wrong field is most often where the move should have ended.
  const field = expected.findLastIndex((turtles, index) => !sameField(turtles, actual[index] ?? [], index));
  const order = field > 0 && (expected[field]?.length ?? 0) > 1 ? ' (bottom first)' : '';
  const [right, yours] = [expected, actual].map((fields) => inWords(fields[field] ?? [], 'no turtle'));
  return `Field ${field} should hold ${right}${order}, but yours holds ${yours}.`;
}

export function cardsInWords(cards: readonly TraceCard[]): string {
  return inWords(cardNames(cards), 'empty');
}
