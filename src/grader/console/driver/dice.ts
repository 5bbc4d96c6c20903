import { groupBy } from '../../../support/groupBy';
import { fieldOf, type Draw, type Face, type Play, type Roll, type Site } from './play';

/** A multiple of every usual number of sides, so that one less leaves the highest remainder. */
const COMMON_MULTIPLE = 277_200;
const EDGE = 1e-6;
/** Enough rolls for each face to have come up with several dice. */
const SAMPLE = 14;

/** The faces that a die really has, which a faulty formula shifts or cuts short. */
export interface Faces {
  readonly lowest: number;
  readonly highest: number;
}

/** The outcome of a draw that makes the die show a face. */
export function outcomeFor({ kind, origin, bound }: Draw, face: Face, { lowest, highest }: Faces): number {
  if (face === 'lowest') return kind === 'FRACTION' ? EDGE : origin;
  if (kind === 'FRACTION') return face === 'highest' ? 1 - EDGE : (face - lowest + 0.5) / (highest - lowest + 1);
  if (kind === 'BITS') return face === 'highest' ? COMMON_MULTIPLE - 1 : face - lowest;
  return face === 'highest' ? bound - 1 : Math.max(origin, Math.min(origin + face - lowest, bound - 1));
}

/** Tells the game's rolls from its other draws, such as of who begins or of a die's first value. */
export type RollTest = (site: Site, draw: Draw) => boolean;

export const ANY_DRAW: RollTest = (_, { kind }) => kind !== 'SHUFFLE';

/** From a play in which every draw was taken for a roll. */
export function rollTestFrom(draws: readonly Roll[], dieClasses: readonly string[]): RollTest {
  const inDie = (site: Site): boolean => site.some(({ type }) => dieClasses.includes(type));
  const isFirstValue = (site: Site): boolean =>
    site.some(
      ({ type, method }) =>
        /^addDi/i.test(method) || (method.endsWith('init>') && (dieClasses.includes(type) || /player$/i.test(type))),
    );
  const ofDie = draws.filter(({ site }) => inDie(site));
  if (ofDie.some(({ site }) => !isFirstValue(site))) return (site) => inDie(site) && !isFirstValue(site);

  const isLike = (one: Draw, other?: Draw): boolean => one.kind === other?.kind && one.bound === other.bound;
  const likeness = ({ draw }: Roll): number => draws.filter((other) => isLike(draw, other.draw)).length;
  const usual = draws.toReversed().sort((a, b) => likeness(b) - likeness(a))[0]?.draw;
  const others = draws.filter(({ draw }) => !isLike(draw, usual)).map(({ site }) => site);
  return (site, draw) => ANY_DRAW(site, draw) && !others.includes(site);
}

/** Whether the play's only draws are those by which dice get a first value as they are made. */
export function onlyMakesDice({ rolls }: Play): boolean {
  return rolls.every(({ site }) => site.some(({ type, method }) => method === '<init>' && type === site[0]?.type));
}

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
