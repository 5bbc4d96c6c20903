import type { RecordedPosition, RecordedRace } from './recording';

/**
 * The student's variables for the pile and the trash: by the handout's names, or else by behaviour. The pile loses
 * single cards, and the trash starts empty and grows.
 */
export function findPiles(races: readonly RecordedRace[]): { pile?: string; trash?: string } {
  const names = Object.keys(races[0]?.dealt?.piles ?? {});
  const named = (wanted: string): string | undefined =>
    names.find((name) => name.split('.').at(-1)?.toLowerCase() === wanted.toLowerCase());
  const histories = races.filter(({ number }) => number === 1).map(positionsOf);
  const inSomeRace = (name: string, holds: (size: number, before: number, first: number) => boolean): boolean =>
    histories.some((positions) => {
      const [first = 0, ...sizes] = positions.map(({ piles }) => piles[name]?.length ?? 0);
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

function positionsOf({ dealt, turns }: RecordedRace): RecordedPosition[] {
  return [dealt ?? [], ...turns.flatMap(({ opened, move }) => [opened, move?.after ?? []])].flat();
}
