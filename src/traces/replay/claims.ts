import { listInWords } from '../../rules/lists';
import { cardName, type Card } from '../../rules/turtles/card';
import { clipped, shown } from '../../support/words';
import { integer, type Reader } from '../read/values';
import type { StateKey, TraceCard, TraceState } from '../../contract/trace';

/** What a message about a wrong claim may refer to. */
export interface Situation {
  readonly scoresBefore: readonly number[];
  /** Who acted, if one player did. */
  readonly actor: number | null;
}

/** How one key of a step's `state` is read, compared and explained. */
export interface ClaimRule<T = unknown> {
  readonly read: Reader<T>;
  /** For values that can be equal without being identical. */
  same?(a: T, b: T): boolean;
  /** "The score should stay 12, but yours is 0." */
  mismatch(expected: T, actual: T, situation: Situation): string;
}

export type ClaimRules = { readonly [Key in StateKey]?: ClaimRule<NonNullable<TraceState[Key]>> };

export function numberClaim(subject: string): ClaimRule<number> {
  return {
    read: integer,
    mismatch: (expected, actual) => `${subject} should be ${shown(expected)}, but yours is ${shown(actual)}.`,
  };
}

export function sameClaim(rules: ClaimRules, key: StateKey, a: TraceState, b: TraceState): boolean {
  if (a[key] === b[key]) return true;
  const rule: ClaimRule | undefined = rules[key];
  return a[key] !== undefined && b[key] !== undefined && rule?.same?.(a[key], b[key]) === true;
}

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

export function cardNames(cards: readonly TraceCard[]): string[] {
  return (cards as Card[]).map(cardName);
}

export function inWords(items: readonly string[], none: string): string {
  return items.length === 0 ? none : clipped(listInWords(items), 120);
}
