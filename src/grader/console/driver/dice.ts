import type { Draw, Face, Play, Roll, Site } from './play';

/** A multiple of every usual number of sides, so that one less leaves the highest remainder. */
const COMMON_MULTIPLE = 277_200;
const EDGE = 1e-6;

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
