import type { Card } from '../turtles/card';

export interface Deal {
  readonly playingOrder: readonly number[];
  /** By player id. */
  readonly hands: readonly (readonly Card[])[];
  readonly availableCards: readonly Card[];
}

/** Chance is asked for by meaning, so that a trace can answer with its own outcomes. */
export interface Chance {
  roll(sides: number): number;
  deal(playerCount: number, cardSet: readonly Card[]): Deal;
  /** The trash in its order as the new pile. */
  reshuffle(trash: readonly Card[]): readonly Card[];
  /** The index of the card drawn from a pile that is not empty. */
  draw(pile: readonly Card[]): number;
}

/** A source of whole numbers from 0 to `bound` - 1, each equally likely. */
export interface RandomSource {
  nextInt(bound: number): number;
}

/** The same order as Java's `Collections.shuffle`, given the same numbers. */
export function shuffled<T>(items: readonly T[], random: RandomSource): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.nextInt(last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
