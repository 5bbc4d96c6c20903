import type { Program } from '../java/jvm/studentJvm';
import type { JavaType } from '../java/sources/javaType';
import type { Site } from './driver/play';
import type { Plan } from './driver/route';
import type { Way } from './driver/way';
import type { Game } from './game';
import { guessingGame } from './guessing/guessingGame';
import { multiplayerGame } from './multiplayer/multiplayerGame';
import { pigGame } from './pig/pigGame';

const ROLLS_A_GLANCE = 6;
/** A PigPlayer is not the game, but a PigDice may be. */
const PIECE = /(die|(?<!multi)player|spelare|t.rning)$/i;

export const GAMES: readonly Game[] = [guessingGame, multiplayerGame, pigGame];

/** The last that fits, since "MultiplayerDiceGame" and "PigDiceGame" are not DiceGame. */
function gameNamed(name: string): Game | undefined {
  return GAMES.findLast((game) => game.name.test(name));
}

/** By its own name, or else by that of its package. */
export function gameOfType({ simpleName, unit }: JavaType): Game | undefined {
  return (
    gameNamed(simpleName) ??
    (/^(main|app|game|spel|program)/i.test(simpleName)
      ? gameNamed(unit.packageName.split('.').at(-1) ?? '')
      : undefined)
  );
}

export function isGameClass(type: JavaType, game: Game): boolean {
  return gameOfType(type) === game && !PIECE.test(type.simpleName) && !/test/i.test(type.simpleName);
}

/** The game that the innermost method or class on the way is named after. */
export function gameOfWay({ sample, session }: Way): Game | undefined {
  return gameOfSite((sample.rolls[0] ?? sample.questions.at(-1))?.site ?? [], session.program);
}

/** A game that finds its own answers is only glanced at by the scout, who would never bring it to an end. */
export function scoutingPlanFor(program: Program): Plan {
  return { rollLimit: (site) => (gameOfSite(site, program)?.steersItself ? ROLLS_A_GLANCE : undefined) };
}

function gameOfSite(site: Site, { types, entry }: Program): Game | undefined {
  const named = site.flatMap(({ type, method }) => {
    const declaring = types.find(({ binaryName }) => binaryName === type);
    const isHelper = declaring && PIECE.test(declaring.simpleName);
    return isHelper ? [] : (gameNamed(method) ?? (declaring && gameOfType(declaring)) ?? []);
  });
  return named[0] ?? gameOfType(entry);
}

/** Whether anything in these types speaks of the game, as a menu would. */
export function isMentioned(game: Game, types: readonly JavaType[]): boolean {
  return types.some(
    (type) =>
      gameOfType(type) === game ||
      type.methods.some(({ name }) => game.name.test(name) || name === game.helper) ||
      type.literals.some(({ value }) => game.name.test(value)),
  );
}
