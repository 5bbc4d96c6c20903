import type { CheckContext } from '../../engine/check';
import { isChosenBy } from '../../java/sources/copies';
import type { JavaType } from '../../java/sources/javaType';
import type { ConsoleGame, ConsoleLab } from '../game';
import { gameOfType, isGameClass, isMentioned } from './naming';

const MAX_ENTRIES = 5;

/** How likely a main is to lead to a game. For one that is only `possible`, it takes a pass to show that it does. */
const RANK = { none: 0, possible: 1, likely: 2, startsIt: 3, named: 4, titled: 5 };

/** The classes whose main may lead to the game, the likeliest first. */
export function entriesFor(
  lab: ConsoleLab,
  game: ConsoleGame,
  context: CheckContext,
): { type: JavaType; isMeant: boolean }[] {
  const mains = context.types.filter((type) => type.main);
  const least = mains.some((type) => isGameClass(lab, type, game)) ? RANK.likely : RANK.possible;
  const ranked = mains
    .map((type) => ({ type, rank: rankOf(lab, game, type, context.usedBy(type)) }))
    .filter(({ rank }) => rank >= least)
    .sort((a, b) => b.rank - a.rank)
    .map(({ type, rank }) => ({ type, isMeant: rank >= RANK.likely }));
  const chosen = ranked.filter(
    ({ type, isMeant }) => isMeant && context.choices.some((each) => isChosenBy(type, each)),
  );
  return (chosen.length > 0 ? chosen : ranked).slice(0, MAX_ENTRIES);
}

function rankOf(lab: ConsoleLab, game: ConsoleGame, type: JavaType, used: readonly JavaType[]): number {
  const named = gameOfType(lab, type);
  if (named === game) return type.simpleName.toLowerCase() === game.title.toLowerCase() ? RANK.titled : RANK.named;
  const others = used.filter((other) => other !== type);
  const namesakes = others.filter((other) => gameOfType(lab, other) === game);
  if (namesakes.length > 0 && !named) return RANK.startsIt;
  if (!others.some((other) => lab.isPiece(other))) return RANK.none;
  if (!game.optional) return !named ? RANK.likely : named.preview ? RANK.none : RANK.possible;
  if (isMentioned(lab, game, named ? [type] : used) || namesakes.some(({ main }) => main)) return RANK.likely;
  return named?.optional ? RANK.none : RANK.possible;
}
