import type { Explorer } from './driver/explorer';
import type { Way } from './driver/way';
import type { Excuses, Game } from './game';
import { gameOfType, gameOfWay } from './games';
import { better, hasReached, rankOf, type Ruling } from './ruling';

/** These bound the time that one game of one program may take. */
const MAX_EXPANSIONS = 4;
const MAX_PLAYS = 120;
const OTHER_GAME = -1;

/** A ruling with the way that it is about. */
export interface Found extends Ruling {
  readonly way: Way;
}

/** Judges ways through a program as the game, going on from the most promising, until one passes. */
export async function search(
  game: Game,
  explorer: Explorer,
  excuses: Excuses,
  claimed: ReadonlySet<Way>,
): Promise<Found | undefined> {
  const { session } = explorer;
  const playLimit = session.playCount + MAX_PLAYS;
  const ranks = new Map<Way, number>();
  const expanded = new Set<Way>();
  let best: Found | undefined;
  let isBlocked = false;

  const visit = async (way: Way): Promise<void> => {
    if (ranks.has(way)) return;
    const ruling = mayBe(game, way, claimed) ? await game.judge(way, excuses) : undefined;
    ranks.set(way, ruling ? rankOf(ruling) : OTHER_GAME);
    // Each further try would use up the time limit again.
    isBlocked ||= [way.sample, ruling?.evidence?.play].some((play) => play?.end.ending === 'blocked');
    if (ruling && counts(ruling, game, way)) best = better(best, { ...ruling, way });
  };
  const isOver = (): boolean => best?.verdict === 'pass' || isBlocked || session.playCount > playLimit;

  await visit(await explorer.first());
  while (expanded.size < MAX_EXPANSIONS && !isOver()) {
    const [way, rank] = [...ranks].filter(([each]) => !expanded.has(each)).sort((a, b) => b[1] - a[1])[0] ?? [];
    if (!way || (best && hasReached(best, 'settings') && way !== best.way)) break;
    expanded.add(way);
    // A single draw may be only that of who begins.
    const openingOnly = (game.steersItself === true && way.sample.rolls.length > 1) || rank === OTHER_GAME;
    for await (const branch of explorer.branchesOf(way, openingOnly)) {
      await visit(branch);
      if (isOver()) break;
    }
  }
  return best;
}

function mayBe(game: Game, way: Way, claimed: ReadonlySet<Way>): boolean {
  const named = gameOfWay(way);
  if (named === game) return true;
  if (named === undefined && !game.optional) return true;
  // A main class may hold other games than the one that it is named after.
  const isForeign = named !== undefined && named !== gameOfType(way.session.program.entry);
  return !isForeign && !claimed.has(way) && game.couldBe(way.sample);
}

/** What is not named after the game has to look like it before its faults are the game's. */
function counts(ruling: Ruling, game: Game, way: Way): boolean {
  const named = gameOfWay(way);
  if (ruling.verdict === 'pass' || named === game) return true;
  if (!game.optional) return named === undefined;
  const hasHelper = way.session.program.types.some(({ methods }) => methods.some(({ name }) => name === game.helper));
  return hasReached(ruling, hasHelper ? 'shape' : 'rules');
}
