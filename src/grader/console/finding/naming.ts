// Which game a class, a call or a menu is meant as, going by names alone.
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

export function isGameClass(lab: ConsoleLab, type: JavaType, game: ConsoleGame): boolean {
  return gameOfType(lab, type) === game && !lab.pieceName.test(type.simpleName) && !/test/i.test(type.simpleName);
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

/** Whether anything in these types speaks of the game, as a menu would. */
export function isMentioned(lab: ConsoleLab, game: ConsoleGame, types: readonly JavaType[]): boolean {
  return types.some(
    (type) =>
      gameOfType(lab, type) === game ||
      type.methods.some(({ name }) => game.name.test(name) || name === game.helper) ||
      type.literals.some(({ value }) => game.name.test(value)),
  );
}
