import type { RecordedRace, RecordedTable } from './raceRecord';

/** The student's variables for the pile and the trash, where they could be told. */
export interface PileNames {
  readonly pile?: string;
  readonly trash?: string;
}

/** By the handout's names, or else by behaviour: the pile is what loses single cards, the trash starts empty and grows. */
export function findPiles(races: readonly RecordedRace[]): PileNames {
  const names = Object.keys(races[0]?.dealt?.piles ?? {});
  const named = (wanted: string): string | undefined =>
    names.find((name) => name.split('.').at(-1)?.toLowerCase() === wanted.toLowerCase());
  const courses = races.filter(({ number }) => number === 1).map(tablesOf);
  const inSomeRace = (name: string, holds: (size: number, before: number, first: number) => boolean): boolean =>
    courses.some((tables) => {
      const [first = 0, ...sizes] = tables.map(({ piles }) => piles[name]?.length ?? 0);
      return sizes.some((size, index) => holds(size, sizes[index - 1] ?? first, first));
    });

  const pile =
    named('availableCards') ??
    names.find((name) => inSomeRace(name, (size, before, first) => before === first && size === first - 1));
  const growing = names.filter(
    (name) => name !== pile && inSomeRace(name, (size, before, first) => first === 0 && before === 1 && size === 2),
  );
  // A log of the cards played grows in the same way, but is never emptied.
  const emptied = growing.find((name) => inSomeRace(name, (size, before) => before > 0 && size === 0));
  return { pile, trash: named('trashCards') ?? emptied ?? growing[0] };
}

function tablesOf({ dealt, turns }: RecordedRace): RecordedTable[] {
  return [dealt ?? [], ...turns.flatMap(({ opened, move }) => [opened, move?.after ?? []])].flat();
}
