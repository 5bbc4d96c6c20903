import type { Chance } from '../chance/chance';

export interface Die {
  readonly sides: number;
  /** Null before the first roll. */
  readonly value: number | null;
}

export interface RolledDie extends Die {
  readonly value: number;
}

export function newDie(sides: number): Die {
  return { sides, value: null };
}

export function roll({ sides }: Die, chance: Chance): RolledDie {
  return { sides, value: chance.roll(sides) };
}
