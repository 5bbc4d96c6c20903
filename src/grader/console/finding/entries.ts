import type { CheckContext } from '../../engine/check';
import { isChosenBy } from '../../java/sources/copies';
import type { JavaType } from '../../java/sources/javaType';
import type { ConsoleGame, ConsoleLab } from '../game';
import { gameOfType, isDeclared, isGameClass, isMentioned, isTitled, mayBeGame } from './naming';

const MAX_ENTRIES = 5;

/** How likely a main is to lead to a game. For one that is only `possible`, it takes a pass to show that it does. */
const RANK = { none: 0, possible: 1, mentioned: 2, likely: 3, startsIt: 4, named: 5, titled: 6 };

export interface Entry {
  readonly type: JavaType;
  /** Whether a failure that is found there is the game's. */
  readonly isMeant: boolean;
  /** Whether code is named after the game, so that an error of the compiler's is the game's too. */
  readonly isCertain: boolean;
}

/** The classes whose main may lead to the game, the likeliest first. */
export function entriesFor(lab: ConsoleLab, game: ConsoleGame, context: CheckContext): Entry[] {
  const mains = context.types.filter((type) => type.main);
  const least = mains.some((type) => isGameClass(lab, type, game, context)) ? RANK.mentioned : RANK.possible;
  const ranked = mains
    .map((type) => ({ type, rank: rankOf(lab, game, type, context.usedBy(type)) }))
    .filter(({ rank }) => rank >= least)
    .sort((a, b) => b.rank - a.rank)
    .map(({ type, rank }) => ({ type, isMeant: rank >= RANK.mentioned, isCertain: rank >= RANK.likely }));
  const chosen = ranked.filter(
    ({ type, isMeant }) => isMeant && context.choices.some((each) => isChosenBy(type, each)),
  );
  return (chosen.length > 0 ? chosen : ranked).slice(0, MAX_ENTRIES);
}

function rankOf(lab: ConsoleLab, game: ConsoleGame, type: JavaType, used: readonly JavaType[]): number {
  const named = gameOfType(lab, type);
  if (isTitled(type, game)) return RANK.titled;
  if (game.optional && !mayBeGame(lab, used) && !used.some((each) => isTitled(each, game))) return RANK.none;
  if (named === game) return RANK.named;
  const others = used.filter((other) => other !== type);
  const namesakes = others.filter((other) => gameOfType(lab, other) === game);
  if (namesakes.length > 0 && !named) return RANK.startsIt;
  if (!others.some((other) => lab.isPiece(other))) return RANK.none;
  if (!game.optional) return !named ? RANK.likely : named.preview ? RANK.none : RANK.possible;
  const own = named ? [type] : used;
  if (isDeclared(lab, game, own) || namesakes.some((each) => each.main ?? isTitled(each, game))) return RANK.likely;
  if (isMentioned(game, own)) return RANK.mentioned;
  return named?.optional ? RANK.none : RANK.possible;
}
