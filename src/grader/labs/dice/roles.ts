import type { Role } from '../../engine/roles';
import { methodCount, type JavaType } from '../../java/sources/javaType';

export const PLAYER: Role = {
  title: 'Player',
  elsewhere: /multi|pig/i,
  likeness(type) {
    const methods = methodCount(type, 'rollDice', 'getDieValue', 'increaseScore', 'addDie');
    if (isNamed(type, 'player')) return type.unit.names.has('Turtle') ? 0 : 2 + methods;
    return methods >= 2 ? methods : 0;
  },
};

export const DIE: Role = {
  title: 'Die',
  near: PLAYER,
  likeness(type) {
    const rolls = methodCount(type, 'roll');
    if (isNamed(type, 'die')) return 2 + rolls;
    if (/^(dice|t.rning)$/i.test(type.simpleName)) return 1 + rolls;
    return /game|player|pig/i.test(type.simpleName) || type.supertypes.includes('PigRules') ? 0 : rolls;
  },
};

export const MULTIPLAYER: Role = {
  title: 'MultiplayerDiceGame',
  likeness(type) {
    const methods = methodCount(type, 'takeTurn', 'getWinners');
    if (/multi(?!pl[iy])/i.test(type.simpleName)) return methods > 0 || type.unit.hasSyntaxErrors ? 2 + methods : 0;
    return methods === 2 && !/pig/i.test(type.simpleName) ? 1 : 0;
  },
};

export const GUESSING_RULES: Role = {
  title: 'DiceGame',
  likeness: (type) => Number(type.supertypes.includes('GuessingRules')),
};

export const PIG_RULES: Role = { title: 'PigGame', likeness: (type) => Number(type.supertypes.includes('PigRules')) };

/** An attempt at the lab that does without Die and Player, as opposed to one whose files were not all handed in. */
export function isGameWithoutClasses(type: JavaType): boolean {
  const { names, hasSyntaxErrors } = type.unit;
  return isNamed(type, 'dicegame') && !hasSyntaxErrors && !names.has('Die') && !names.has('Player');
}

function isNamed(type: JavaType, name: string): boolean {
  return type.simpleName.toLowerCase() === name;
}
