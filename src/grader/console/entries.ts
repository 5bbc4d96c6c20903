import { DIE, PLAYER } from '../labs/dice/roles';
import type { CheckContext } from '../engine/check';
import { isChosenBy } from '../java/sources/copies';
import type { JavaType } from '../java/sources/javaType';
import type { Game } from './game';
import { gameOfType, isGameClass, isMentioned } from './games';

const MAX_ENTRIES = 5;

export interface Entry {
  readonly type: JavaType;
  /** False if only a pass would show that this is the game. */
  readonly isMeant: boolean;
}

/** The classes whose main may lead to the game, the likeliest first. */
export function entriesFor(game: Game, bench: CheckContext): Entry[] {
  const hasOwnMain = bench.types.some((type) => type.main && isGameClass(type, game));
  const ranked = bench.types
    .filter((type) => type.main)
    .map((type) => ({ type, rank: rankOf(type, game, bench) }))
    .filter(({ rank }) => rank > Number(hasOwnMain))
    .sort((a, b) => b.rank - a.rank);
  const chosen = ranked.filter(
    ({ type, rank }) => rank > 1 && bench.choices.some((choice) => isChosenBy(type, choice)),
  );
  return (chosen.length > 0 ? chosen : ranked)
    .slice(0, MAX_ENTRIES)
    .map(({ type, rank }) => ({ type, isMeant: rank > 1 }));
}

function rankOf(type: JavaType, game: Game, bench: CheckContext): number {
  const named = gameOfType(type);
  if (named === game) return type.simpleName.toLowerCase() === game.title.toLowerCase() ? 5 : 4;
  const used = bench.usedBy(type);
  const others = used.filter((other) => other !== type);
  if (others.some((other) => gameOfType(other) === game) && !named) return 3;
  const hasDice = others.some((other) => DIE.likeness(other) > 0 || PLAYER.likeness(other) > 0);
  if (!hasDice) return 0;
  if (game.optional) {
    if (isMentioned(game, named ? [type] : used) || others.some((other) => gameOfType(other) === game && other.main))
      return 2;
    return Number(!named?.optional);
  }
  return named ? Number(!named.steersItself) : 2;
}
