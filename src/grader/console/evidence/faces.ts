import type { Faces } from '../driver/dice';
import { fieldOf, stepsAfter, type Face, type Play, type Roll } from '../driver/play';
import { figuresIn } from './screen';

/** Enough rolls for each face to have come up with several dice. */
const SAMPLE = 14;

/** The faces that the die really has, from a play in which it was given its lowest and highest. */
export function facesIn(play: Play): Faces | undefined {
  const [first] = play.rolls;
  if (!first) return undefined;
  const { kind, origin, bound } = first.draw;
  const span = kind === 'RANGE' ? bound - origin - 1 : undefined;
  const { highest, lowest } = storedFaces(play) ?? (span === undefined ? printedFaces(play) : {});
  if (span !== undefined) {
    const fits = highest !== undefined && Math.abs(highest - span - 1) <= 1;
    return fits ? { lowest: highest - span, highest } : { lowest: 1, highest: span + 1 };
  }
  return highest === undefined ? undefined : { lowest: lowest ?? 1, highest };
}

/** From the field of the rolling class that has one value after each highest roll, and another after each lowest. */
function storedFaces(play: Play): Partial<Faces> | undefined {
  const byField = new Map<string, Map<Face, Set<number>>>();
  for (const roll of play.rolls.slice(0, SAMPLE)) {
    for (const [variable, value] of Object.entries(stepsAfter(play, roll)[0]?.changes ?? {})) {
      const isOfDie = roll.site.slice(0, 2).some(({ type }) => variable.startsWith(`${type}#`));
      if (!isOfDie || typeof value !== 'number') continue;
      const seen = byField.get(fieldOf(variable)) ?? new Map<Face, Set<number>>();
      byField.set(fieldOf(variable), seen.set(roll.face, (seen.get(roll.face) ?? new Set<number>()).add(value)));
    }
  }
  const only = (values?: Set<number>): number | undefined => (values?.size === 1 ? [...values][0] : undefined);
  const candidates = [...byField.values()]
    .map((seen) => ({ highest: only(seen.get('highest')), lowest: only(seen.get('lowest')), seen }))
    .filter(({ highest = 0, lowest, seen }) => highest > 1 && (!seen.has('lowest') || lowest === 0 || lowest === 1));
  return candidates.find(({ lowest }) => lowest !== undefined) ?? candidates[0];
}

/** From the place on the screen that does the same. */
function printedFaces(play: Play): Partial<Faces> {
  const rolls = play.rolls.slice(0, SAMPLE);
  const shown = (roll: Roll): ReturnType<typeof figuresIn> =>
    figuresIn(stepsAfter(play, roll, play.rolls[play.rolls.indexOf(roll) + 1]));
  const after = (face: Face): Set<number>[] =>
    rolls.filter((roll) => roll.face === face).map((roll) => new Set(shown(roll).map(({ value }) => value)));
  const [high, low] = [after('highest'), after('lowest')];
  const always = (sets: Set<number>[]): number[] =>
    [...(sets[0] ?? [])].filter((value) => sets.every((set) => set.has(value)));
  const tops = always(high).filter((value) => value > 1);
  const telling = tops.filter((value) => !always(low).includes(value));
  const [highest, ...others] = telling.length > 0 ? telling : tops;
  return others.length === 0 ? { highest } : {};
}
