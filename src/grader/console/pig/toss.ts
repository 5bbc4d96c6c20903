import { PIG_SIDES } from '../../../rules/pig/pig';
import type { Faces } from '../driver/dice';
import { sitesOf, type Site } from '../driver/play';
import { follow, type Route } from '../driver/route';

/** Enough for every player's turn to come twice, in case each has code of their own. */
const LATER_ROLLS_EACH = 4;

/** The first player gets the highest face, and nobody ties. */
export function tossFace(index: number): number {
  return PIG_SIDES - 1 - (index % (PIG_SIDES - 1));
}

/** Where each player rolls once to decide who begins, if they do: rolls that the game itself never comes back to. */
export async function tossSitesOf(route: Route, faces: Faces, players: number): Promise<Site[]> {
  const rollCount = players * (1 + LATER_ROLLS_EACH);
  const { rolls } = await follow(route, {
    faces,
    face: (index) => (index < players ? tossFace(index) : index % 2 === 0 ? 3 : 1),
    rollLimit: () => rollCount,
  });
  const [first, later] = [sitesOf(rolls.slice(0, players)), sitesOf(rolls.slice(players))];
  return rolls.length === rollCount && !first.some((site) => later.includes(site)) ? first : [];
}
