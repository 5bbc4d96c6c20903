import { DEFAULTS } from '../../../rules/defaults';
import { PIG_SIDES } from '../../../rules/pig/pig';
import { isNumber } from '../driver/choices';
import { askedAt, openingOf, sitesOf, type Play, type Site } from '../driver/play';
import { answering, follow, type Plan, type Route } from '../driver/route';
import type { Way } from '../driver/way';
import { facesIn } from '../evidence/faces';
import { namesIn, playerNamesIn } from '../evidence/names';
import type { PigTable } from './moves';
import { tossSitesOf } from './toss';

/** A way to answer the questions before the game. */
export interface Seating extends PigTable {
  readonly players: number;
  readonly canSeat: boolean;
}

/** Enough of a game to see its die, and with enough 1s for each player to have a turn and be named. */
export const GLANCE: Plan = { face: (index) => (index % 2 === 0 ? 'highest' : 'lowest'), rollLimit: () => 10 };

/**
 * Three players and six sides where those can be set. Any other number gets 2, in case it is that of unnamed players,
 * and then in turn 100, in case it is the goal.
 */
export async function seatingsOf(way: Way): Promise<[Seating, ...Seating[]]> {
  const opening = openingOf(way.sample);
  const usual = await follow(way, GLANCE);
  const nameSites = sitesOf(namesIn(usual));
  const known: [Site, number][] = [];
  const unknown: Site[] = [];
  let seats = 0;
  // A player who never gets a turn is asked for a name all the same.
  const namesAskedIn = (play: Play): number => openingOf(play).filter(({ site }) => nameSites.includes(site)).length;
  for (const site of sitesOf(opening).filter((each) => takesNumber(way, each))) {
    const play =
      (await glanceWith(way, site, 3)) ??
      (await glanceWith(way, site, 2)) ??
      (await glanceWith(way, site, PIG_SIDES)) ??
      (await glanceWith(way, site, DEFAULTS.goal));
    const typed = Number(askedAt(play ?? way.sample, site)[0]?.typed);
    if (!play) continue;
    if (namesAskedIn(play) !== namesAskedIn(usual)) {
      seats = isNaN(typed) ? 3 : typed;
      known.push([site, seats]);
    } else if (
      play.rolls[0]?.draw.bound !== way.sample.rolls[0]?.draw.bound ||
      (facesIn(play)?.highest === typed && facesIn(usual)?.highest !== typed)
    )
      known.push([site, PIG_SIDES]);
    else unknown.push(site);
  }

  const settings = [...nameSites, ...known.map(([site]) => site), ...unknown];
  const setupSites = sitesOf(opening.slice(0, opening.findLastIndex(({ site }) => settings.includes(site)) + 1));
  const seat = async (goalSite?: Site): Promise<Seating> => {
    const route = answering(
      way,
      ...known,
      ...unknown.map((site): [Site, number] => [site, site === goalSite ? DEFAULTS.goal : 2]),
    );
    const play = await follow(route, GLANCE);
    const faces = facesIn(play) ?? { lowest: 1, highest: PIG_SIDES };
    const players = Math.max(2, seats, playerNamesIn(play).length);
    const mayBeCount = nameSites.length === 0 && unknown.some((site) => site !== goalSite);
    const tossSites = await tossSitesOf(route, faces, players);
    return { route, faces, setupSites, tossSites, players, canSeat: seats > 0 || mayBeCount };
  };
  const seatings: [Seating, ...Seating[]] = [await seat()];
  for (const site of unknown) seatings.push(await seat(site));
  return seatings;
}

/** A number that is also asked for within the game is the choice to roll. */
function takesNumber({ answers, sample }: Way, site: Site): boolean {
  const answer = answers.get(site) ?? '';
  const isInGame = sample.questions.slice(openingOf(sample).length).some((question) => question.site === site);
  return typeof answer === 'object' || (isNumber(answer) && !isInGame);
}

/** The start of the same game with another answer, unless that is refused or leads elsewhere. */
async function glanceWith(way: Way, site: Site, value: number): Promise<Play | undefined> {
  const route: Route = answering(way, [site, value]);
  if (route.answers.get(site) === way.answers.get(site)) return undefined;
  const play = await follow(route, GLANCE);
  const isTaken =
    typeof way.answers.get(site) === 'object' || askedAt(play, site).every(({ typed }) => typed === String(value));
  const course = (each: Play): Site[] => sitesOf([...openingOf(each), ...each.rolls.slice(0, 1)]);
  const isSame =
    course(play).length === course(way.sample).length &&
    course(play).every((each) => course(way.sample).includes(each));
  return isTaken && isSame ? play : undefined;
}
