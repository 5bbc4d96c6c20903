import { GRADABLE } from './dice/gradable';
import { distance, wordsOf } from './sources/compilation';
import type { JavaType } from './sources/outline';

export type Role = 'die' | 'player' | 'multiplayer' | 'diceGame' | 'pig' | 'turtles';
export type Cast = Partial<Record<Role, JavaType>>;

interface RoleProfile {
  readonly title: string;
  /** How much the type looks like this role; 0 if it is no candidate. */
  likeness(type: JavaType): number;
}

const CHALLENGE_FOLDER = /multi|pig/i;

/** In the order of casting: the Die is then looked for near the Player. */
const PROFILES: Record<Role, RoleProfile> = {
  player: {
    title: 'Player',
    likeness(type) {
      const methods = methodCount(type, 'rolldice', 'getdievalue', 'increasescore', 'adddie');
      if (isNamed(type, 'player')) return mentions(type, 'Turtle') ? 0 : 2 + methods;
      return methods >= 2 ? methods : 0;
    },
  },
  die: {
    title: 'Die',
    likeness(type) {
      const rolls = methodCount(type, 'roll');
      if (isNamed(type, 'die')) return 2 + rolls;
      if (/^(dice|t.rning)$/i.test(type.simpleName)) return 1 + rolls;
      return /game|player|pig/i.test(type.simpleName) || type.supertypes.includes(GRADABLE) ? 0 : rolls;
    },
  },
  multiplayer: {
    title: 'MultiplayerDiceGame',
    likeness(type) {
      const methods = methodCount(type, 'taketurn', 'getwinners');
      if (/multi/i.test(type.simpleName)) return methods > 0 ? 2 + methods : 0;
      return methods === 2 && !/pig/i.test(type.simpleName) ? 1 : 0;
    },
  },
  diceGame: { title: 'DiceGame', likeness: (type) => Number(type.supertypes.includes('GuessingRules')) },
  pig: { title: 'PigGame', likeness: (type) => Number(type.supertypes.includes('PigRules')) },
  turtles: {
    title: 'Game',
    likeness(type) {
      const methods = methodCount(type, 'newgame', 'newround', 'makemove', 'wingame', 'getresult');
      return methods >= 3 || methodCount(type, 'newround', 'makemove') === 2 ? methods : 0;
    },
  },
};

export interface Casting {
  readonly cast: Cast;
  /** For each role with several candidates, which one was taken. */
  readonly notes: Partial<Record<Role, string>>;
}

/** Picks the class for each role. One that matches an entry of `choices` goes before all others. */
export function castRoles(types: readonly JavaType[], choices: readonly string[]): Casting {
  const cast: Cast = {};
  const notes: Casting['notes'] = {};
  const own = types.filter((type) => type.concrete && !isPartOfClient(type));
  for (const [role, profile] of Object.entries(PROFILES) as [Role, RoleProfile][]) {
    const merits = (type: JavaType): number[] => [
      Number(choices.some((choice) => isChosenBy(type, choice))),
      profile.likeness(type),
      role === 'die' && cast.player ? -distance(cast.player.unit, type.unit) : 0,
      role === 'player' ? -Number(CHALLENGE_FOLDER.test(type.unit.source.file)) : 0,
      -type.unit.source.file.split('/').length,
      Number(`/${type.unit.source.file}`.endsWith(`/${type.simpleName}.java`)),
    ];
    const [taken, ...others] = own
      .filter((type) => profile.likeness(type) > 0)
      .sort((a, b) => compareMerits(merits(b), merits(a)));
    cast[role] = taken;
    if (taken && others.length > 0) {
      const passedOver = others.map(describe).join(', ');
      notes[role] = `${profile.title}: took ${describe(taken)}, not ${passedOver}. Use --choose to take another.`;
    }
  }
  return { cast, notes };
}

/** A choice is a class, with or without its package, or a file or folder of the hand-in. */
export function isChosenBy({ binaryName, simpleName, unit }: JavaType, choice: string): boolean {
  const place = choice.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '');
  return (
    choice === simpleName ||
    choice === binaryName.replaceAll('$', '.') ||
    `/${unit.source.file}/`.includes(`/${place}/`)
  );
}

/** The service's client, which a student may have in the project, has a Player and a Game of its own. */
function isPartOfClient(type: JavaType): boolean {
  return type.unit.simpleName === 'Referee' && mentions(type, 'HttpClient');
}

function describe({ simpleName, unit }: JavaType): string {
  return `${simpleName} in ${unit.source.file}`;
}

function compareMerits(a: readonly number[], b: readonly number[]): number {
  return a.map((merit, index) => merit - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

function isNamed(type: JavaType, name: string): boolean {
  return type.simpleName.toLowerCase() === name;
}

function methodCount(type: JavaType, ...names: string[]): number {
  return names.filter((name) => type.methods.has(name)).length;
}

function mentions({ unit }: JavaType, word: string): boolean {
  return wordsOf(unit.source.code.slice(unit.start, unit.end)).has(word);
}
