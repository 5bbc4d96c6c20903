import { listInWords } from '../../rules/narrate';
import { cardName, type Card } from '../../rules/turtles/card';
import type { StateKey, TraceCard, TraceState } from '../trace';
import { clipped, shown } from '../../support/words';

type Fields = readonly (readonly string[])[];

export function sameList<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** In any order. */
export function sameItems<T extends number | string>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && (sameList(a, b) || sameList(a.toSorted(), b.toSorted()));
}

/** In any order. */
export function sameCards(a: readonly TraceCard[], b: readonly TraceCard[]): boolean {
  if (a.length !== b.length) return false;
  const inOrder = a.every((card, index) => card.turtle === b[index]?.turtle && card.move === b[index].move);
  return inOrder || sameItems(cardNames(a), cardNames(b));
}

/** Turtles do not stack on the start, so their order there means nothing. */
function sameField(a: readonly string[], b: readonly string[], field: number): boolean {
  return field === 0 ? sameItems(a, b) : sameList(a, b);
}

export function sameFields(a: Fields, b: Fields): boolean {
  return a.length === b.length && a.every((turtles, field) => sameField(turtles, b[field] ?? [], field));
}

export function sameClaim(key: StateKey, a: TraceState, b: TraceState): boolean {
  switch (key) {
    case 'scores':
      return !!a.scores && !!b.scores && sameList(a.scores, b.scores);
    case 'winnerIds':
      return !!a.winnerIds && !!b.winnerIds && sameItems(a.winnerIds, b.winnerIds);
    case 'fields':
      return !!a.fields && !!b.fields && sameFields(a.fields, b.fields);
    case 'cards':
      return !!a.cards && !!b.cards && sameCards(a.cards, b.cards);
    default:
      return a[key] === b[key];
  }
}

export interface Mismatch {
  readonly expected: TraceState;
  readonly actual: TraceState;
  readonly scoresBefore: readonly number[];
  /** Who acted, if one player did. */
  readonly actor: number | null;
}

/** "The score should stay 12, but yours is 0." */
export function mismatchSentence(key: StateKey, mismatch: Mismatch): string {
  const { expected, actual } = mismatch;
  const plain = (subject: string): string =>
    `${subject} should be ${shown(expected[key])}, but yours is ${shown(actual[key])}.`;
  switch (key) {
    case 'scores':
      return scoresSentence(mismatch);
    case 'currentPlayerId':
      return `It should be the turn of player ${expected[key]}, but in yours it is that of player ${actual[key]}.`;
    case 'winnerIds':
      return `The winners should be ${playersInWords(expected[key])}, but yours are ${playersInWords(actual[key])}.`;
    case 'finished':
      return expected[key]
        ? 'The game should be over, but yours goes on.'
        : 'The game should go on, but yours is over.';
    case 'pot':
      return plain('The pot');
    case 'value':
      return plain("The die's value");
    case 'fields':
      return fieldsSentence(expected[key] ?? [], actual[key] ?? []);
    case 'cards':
      return `The hand should be ${cardsInWords(expected[key])}, but yours is ${cardsInWords(actual[key])}.`;
    case 'availableCardCount':
      return plain('The number of cards in the pile');
    case 'trashCardCount':
      return plain('The number of cards in the trash');
  }
}

function scoresSentence({ expected: { scores: right = [] }, actual: { scores = [] }, ...rest }: Mismatch): string {
  if (right.length !== scores.length) return `The scores should be ${shown(right)}, but yours are ${shown(scores)}.`;
  const id = right.findIndex((score, other) => score !== scores[other]);
  const subject = id === rest.actor ? 'The score' : `The score of player ${id}`;
  return `${subject} should ${right[id] === rest.scoresBefore[id] ? 'stay' : 'be'} ${right[id]}, but yours is ${scores[id]}.`;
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

function cardNames(cards: readonly TraceCard[]): string[] {
  return (cards as Card[]).map(cardName);
}

export function cardsInWords(cards: readonly TraceCard[] = []): string {
  return inWords(cardNames(cards), 'empty');
}

function playersInWords(ids: readonly number[] = []): string {
  return ids.length === 0 ? 'nobody' : `player${ids.length > 1 ? 's' : ''} ${inWords(ids.map(String), '')}`;
}

function inWords(items: readonly string[], none: string): string {
  return items.length === 0 ? none : clipped(listInWords(items), 120);
}
