import { groupBy } from '../../../support/groupBy';
import type { Faces } from '../driver/dice';
import { fieldOf, type Face, type Play } from '../driver/play';

/** Enough rolls for each face to have come up with several dice. */
const SAMPLE = 14;

/** The faces that the die really has, from a play in which it was given its lowest and highest. */
export function facesIn(play: Play): Faces | undefined {
  const [first] = play.rolls;
  if (!first) return undefined;
  const { kind, origin, bound } = first.draw;
  const stored = storedFaces(play);
  if (kind !== 'RANGE') return stored ?? printedFaces(play);
  const count = bound - origin;
  const highest = stored && Math.abs(stored.highest - count) <= 1 ? stored.highest : count;
  return { lowest: highest - count + 1, highest };
}

/** From the field of the rolling class that has one value after each highest roll, and another after each lowest. */
function storedFaces(play: Play): Faces | undefined {
  const seen = play.rolls.slice(0, SAMPLE).flatMap((roll) =>
    Object.entries(play.after(roll).steps[0]?.changes ?? {}).flatMap(([variable, value]) => {
      const isOfDie = roll.site.slice(0, 2).some(({ type }) => variable.startsWith(`${type}#`));
      return isOfDie && typeof value === 'number' ? { field: fieldOf(variable), face: roll.face, value } : [];
    }),
  );
  const candidates = [...groupBy(seen, ({ field }) => field).values()].flatMap((field) => {
    const after = (face: Face): number[] => [
      ...new Set(field.flatMap((each) => (each.face === face ? each.value : []))),
    ];
    const [[highest = 0, ...higher], [lowest, ...lower]] = [after('highest'), after('lowest')];
    const fits = higher.length + lower.length === 0 && highest > 1 && [undefined, 0, 1].includes(lowest);
    return fits ? { highest, lowest } : [];
  });
  const best = candidates.find(({ lowest }) => lowest !== undefined) ?? candidates[0];
  return best && { lowest: best.lowest ?? 1, highest: best.highest };
}

/** From the place on the screen that does the same. */
function printedFaces(play: Play): Faces | undefined {
  const alwaysAfter = (face: Face): number[] => {
    const rolls = play.rolls.slice(0, SAMPLE).filter((roll) => roll.face === face);
    const shown = rolls.map((roll) => play.after(roll, play.after(roll).rolls[0]));
    const values = new Set(shown[0]?.figures.map(({ value }) => value));
    return [...values].filter((value) => shown.every((each) => each.prints(value)));
  };
  const [tops, bottoms] = [alwaysAfter('highest').filter((value) => value > 1), alwaysAfter('lowest')];
  const telling = tops.filter((value) => !bottoms.includes(value));
  const [highest, ...others] = telling.length > 0 ? telling : tops;
  return highest !== undefined && others.length === 0 ? { lowest: 1, highest } : undefined;
}
