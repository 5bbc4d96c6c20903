import type { CheckContext } from '../../engine/check';
import type { Program } from '../../java/jvm/studentJvm';
import { isChosenBy } from '../../java/sources/copies';
import type { JavaType } from '../../java/sources/javaType';
import type { Site } from '../driver/play';
import type { ConsoleGame, ConsoleLab } from '../game';

const MAX_ENTRIES = 5;

/**
 * How likely a main is to lead to a game. For one that is only `possible`, it takes a pass to show that it does. From
 * `mentioned` on, a failure that is found there is the game's, and from `likely` on, so is an error of the compiler's.
 */
export const RANK = { none: 0, possible: 1, mentioned: 2, likely: 3, startsIt: 4, named: 5, titled: 6 };

/** Which game a class, a call or a menu of one hand-in is meant as, going by names alone. */
export class Naming {
  constructor(
    readonly lab: ConsoleLab,
    readonly context: CheckContext,
  ) {}

  /** By its own name, or else by that of its package. */
  gameOf({ simpleName, unit }: JavaType): ConsoleGame | undefined {
    const isNeutral = /^(main|app|game|spel|program)/i.test(simpleName);
    return this.gameNamed(simpleName) ?? this.gameNamed(isNeutral ? (unit.packageName.split('.').at(-1) ?? '') : '');
  }

  /** The game that the innermost method or class of the calls is named after. */
  gameAt(site: Site, { types, entry }: Program): ConsoleGame | undefined {
    const named = site.flatMap(({ type, method }) => {
      const declaring = types.find(({ binaryName }) => binaryName === type);
      if (declaring && this.lab.pieceName.test(declaring.simpleName)) return [];
      return this.gameNamed(method) ?? (declaring && this.gameOf(declaring)) ?? [];
    });
    return named[0] ?? this.gameOf(entry);
  }

  /** An exercise that only shares a word with the game's name has no pieces, and leaves nothing to chance. */
  classesOf(game: ConsoleGame): JavaType[] {
    return this.context.types.filter((type) => {
      const isPiece = this.lab.pieceName.test(type.simpleName) || (!type.main && this.lab.isPiece(type));
      const isOther = isPiece || /test/i.test(type.simpleName) || (game.optional && !this.mayBeGame(type));
      return this.gameOf(type) === game && (isTitled(type, game) || !isOther);
    });
  }

  /** The classes whose main may lead to the game, the likeliest first. */
  entriesFor(game: ConsoleGame): { type: JavaType; rank: number }[] {
    const { types, choices } = this.context;
    const least = this.classesOf(game).some(({ main }) => main) ? RANK.mentioned : RANK.possible;
    const ranked = types
      .flatMap((type) => (type.main ? { type, rank: this.rankOf(type, game) } : []))
      .filter(({ rank }) => rank >= least)
      .sort((a, b) => b.rank - a.rank);
    const chosen = ranked.filter(
      ({ type, rank }) => rank >= RANK.mentioned && choices.some((each) => isChosenBy(type, each)),
    );
    return (chosen.length > 0 ? chosen : ranked).slice(0, MAX_ENTRIES);
  }

  private rankOf(type: JavaType, game: ConsoleGame): number {
    const [named, used] = [this.gameOf(type), this.context.usedBy(type)];
    if (isTitled(type, game)) return RANK.titled;
    if (game.optional && !this.mayBeGame(type) && !used.some((each) => isTitled(each, game))) return RANK.none;
    if (named === game) return RANK.named;
    const others = used.filter((other) => other !== type);
    const namesakes = others.filter((other) => this.gameOf(other) === game);
    if (namesakes.length > 0 && !named) return RANK.startsIt;
    if (!others.some(this.lab.isPiece)) return RANK.none;
    if (!game.optional) return !named ? RANK.likely : named.preview ? RANK.none : RANK.possible;
    const own = named ? [type] : used;
    const hasMethod = own.some(({ methods }) =>
      methods.some(({ name }) => game.name.test(name) || name === game.helper),
    );
    if (hasMethod || namesakes.some((each) => each.main ?? isTitled(each, game))) return RANK.likely;
    // A menu speaks of its games.
    if (own.some(({ literals }) => literals.some(({ value }) => game.name.test(value)))) return RANK.mentioned;
    return named?.optional ? RANK.none : RANK.possible;
  }

  private gameNamed(name: string): ConsoleGame | undefined {
    return this.lab.games.findLast((game) => game.name.test(name));
  }

  private mayBeGame(type: JavaType): boolean {
    const hasChance = ({ unit }: JavaType): boolean => [...unit.names].some((name) => /random/i.test(name));
    return this.context.usedBy(type).some((each) => this.lab.isPiece(each) || hasChance(each));
  }
}

export function isTitled({ simpleName }: JavaType, { title }: ConsoleGame): boolean {
  return simpleName.toLowerCase() === title.toLowerCase();
}
