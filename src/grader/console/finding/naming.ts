// Which game a class, a call or a menu is meant as, going by names alone.
import type { CheckContext } from '../../engine/check';
import type { Program } from '../../java/jvm/studentJvm';
import type { JavaType } from '../../java/sources/javaType';
import type { Site } from '../driver/play';
import type { ConsoleGame, ConsoleLab } from '../game';

function gameNamed({ games }: ConsoleLab, name: string): ConsoleGame | undefined {
  return games.findLast((game) => game.name.test(name));
}

/** By its own name, or else by that of its package. */
export function gameOfType(lab: ConsoleLab, { simpleName, unit }: JavaType): ConsoleGame | undefined {
  const isNeutral = /^(main|app|game|spel|program)/i.test(simpleName);
  return gameNamed(lab, simpleName) ?? gameNamed(lab, isNeutral ? (unit.packageName.split('.').at(-1) ?? '') : '');
}

/** An exercise that only shares a word with the game's name has no pieces, and leaves nothing to chance. */
export function isGameClass(lab: ConsoleLab, type: JavaType, game: ConsoleGame, context: CheckContext): boolean {
  if (gameOfType(lab, type) !== game) return false;
  if (isTitled(type, game)) return true;
  const isPiece = lab.pieceName.test(type.simpleName) || (!type.main && lab.isPiece(type));
  return !isPiece && !/test/i.test(type.simpleName) && (!game.optional || mayBeGame(lab, context.usedBy(type)));
}

export function isTitled({ simpleName }: JavaType, { title }: ConsoleGame): boolean {
  return simpleName.toLowerCase() === title.toLowerCase();
}

export function mayBeGame(lab: ConsoleLab, types: readonly JavaType[]): boolean {
  return types.some((type) => lab.isPiece(type) || [...type.unit.names].some((name) => /random/i.test(name)));
}

/** The game that the innermost method or class of the calls is named after. */
export function gameOfSite(lab: ConsoleLab, site: Site, { types, entry }: Program): ConsoleGame | undefined {
  const named = site.flatMap(({ type, method }) => {
    const declaring = types.find(({ binaryName }) => binaryName === type);
    if (declaring && lab.pieceName.test(declaring.simpleName)) return [];
    return gameNamed(lab, method) ?? (declaring && gameOfType(lab, declaring)) ?? [];
  });
  return named[0] ?? gameOfType(lab, entry);
}

/** Whether a class or a method among these types is named after the game. */
export function isDeclared(lab: ConsoleLab, game: ConsoleGame, types: readonly JavaType[]): boolean {
  return types.some(
    (type) =>
      gameOfType(lab, type) === game || type.methods.some(({ name }) => game.name.test(name) || name === game.helper),
  );
}

/** Whether a text in these types speaks of the game, as a menu would. */
export function isMentioned(game: ConsoleGame, types: readonly JavaType[]): boolean {
  return types.some(({ literals }) => literals.some(({ value }) => game.name.test(value)));
}
