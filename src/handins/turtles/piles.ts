import type { RaceRecord } from './raceRecord';

/** The student's variables for the pile and the trash, where they could be told. */
export interface PileNames {
  readonly pile?: string;
  readonly trash?: string;
}

/** By the handout's names, or else by behaviour: the pile shrinks at the first draw, the trash grows at the first move. */
export function findPiles(races: readonly RaceRecord[], playerCount: number): PileNames {
  const names = Object.keys(races[0]?.piles ?? {});
  const named = (wanted: string): string | undefined =>
    names.find((name) => name.split('.').at(-1)?.toLowerCase() === wanted.toLowerCase());

  const shrinksAtFirstDraw = (name: string): boolean =>
    races.some(({ turns }) => {
      const before = turns[playerCount - 1]?.move?.pileSizes[name];
      return before !== undefined && turns[playerCount]?.pileSizes[name] === before - 1;
    });
  const growsAtFirstMove = (name: string): boolean =>
    races.some(({ turns: [first] }) => first?.pileSizes[name] === 0 && first.move?.pileSizes[name] === 1);
  // A log of the cards played grows in the same way, but is never emptied.
  const isEverEmptied = (name: string): boolean =>
    races.some(({ turns }) => turns.slice(1).some((turn) => turn.pileSizes[name] === 0));

  const growing = names.filter(growsAtFirstMove);
  return {
    pile: named('availableCards') ?? names.find(shrinksAtFirstDraw),
    trash: named('trashCards') ?? growing.find(isEverEmptied) ?? growing[0],
  };
}
