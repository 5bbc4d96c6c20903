import type { Explorer } from './driver/explorer';
import type { Way } from './driver/way';
import type { Excuses, Game } from './game';
import { gameOfType, gameOfWay } from './games';
import { better, hasReached, rankOf, type Ruling } from './ruling';

/** These bound the time that one game of one program may take. */
const MAX_EXPANSIONS = 5;
const MAX_PLAYS = 150;

/** A ruling with the way that it is about. */
export interface Found extends Ruling {
  readonly way: Way;
}

/** Judges ways through a program as the game, going on from the most promising, until one passes. */
export async function search(
  game: Game,
  explorer: Explorer,
  excuses: Excuses,
  taken: ReadonlySet<Way>,
): Promise<Found | undefined> {
  const { session } = explorer;
  const playLimit = session.playCount + MAX_PLAYS;
  const unexpanded = new Map<Way, number>();
  const seen = new Set<Way>();
  let best: Found | undefined;
  let isBlocked = false;

  const visit = async (way: Way): Promise<void> => {
    if (seen.has(way)) return;
    seen.add(way);
    const named = gameOfWay(way);
    // A main class may hold other games than the one that it is named after.
    const isForeign = taken.has(way) || (named && named !== game && named !== gameOfType(session.program.entry));
    const ruling = isForeign ? undefined : await game.judge(way, excuses);
    unexpanded.set(way, ruling ? rankOf(ruling) : -1);
    isBlocked ||= [way.sample, ruling?.evidence?.play].some((play) => play?.end.ending === 'blocked');
    if (ruling && counts(ruling, game, way)) best = better(best, { ...ruling, way });
  };
  const isOver = (): boolean => best?.verdict === 'pass' || isBlocked || session.playCount > playLimit;

  await visit(await explorer.first());
  for (let expansions = 0; expansions < MAX_EXPANSIONS && !isOver(); expansions++) {
    const [way, rank] = [...unexpanded].sort((a, b) => b[1] - a[1])[0] ?? [];
    if (!way) break;
    unexpanded.delete(way);
    for await (const branch of explorer.branchesOf(way, game.steersItself === true || rank === -1)) {
      await visit(branch);
      if (isOver()) break;
    }
  }
  return best;
}

/** What is not named after the game has to look like it before its faults are the game's. */
function counts(ruling: Ruling, game: Game, way: Way): boolean {
  const named = gameOfWay(way);
  if (ruling.verdict === 'pass' || named === game) return true;
  if (!game.optional) return named === undefined;
  const hasHelper = way.session.program.types.some(({ methods }) => methods.some(({ name }) => name === game.helper));
  return hasReached(ruling, hasHelper ? 'settings' : 'rules');
}
