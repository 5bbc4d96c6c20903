import { range } from '../../../rules/lists';

/** What a player's dice show, by variable: one die for DiceGame may lie beside a list for MultiplayerDiceGame. */
export type Faces = readonly (readonly number[])[];

/** What the dice in one variable showed, after each of a series of rolls. */
export interface DiceHistory {
  readonly rolls: readonly (readonly number[])[];
  readonly diceCount: number;
  /** How many of the dice ever changed their value. */
  readonly rolledCount: number;
}

/** One for each variable, those with the most dice rolled first. */
export function historiesOf(series: readonly { readonly faces: Faces }[]): DiceHistory[] {
  return range(series[0]?.faces.length ?? 0)
    .map((variable) => {
      const rolls = series.map(({ faces }) => faces[variable] ?? []);
      const diceCount = Math.min(...rolls.map((faces) => faces.length));
      const rolled = range(diceCount).filter((die) => rolls.some((faces) => faces[die] !== rolls[0]?.[die]));
      return { rolls, diceCount, rolledCount: rolled.length };
    })
    .sort((a, b) => b.rolledCount - a.rolledCount);
}

export const NO_DICE: DiceHistory = { rolls: [], diceCount: 0, rolledCount: 0 };

export function allRolled({ diceCount, rolledCount }: DiceHistory): boolean {
  return diceCount > 0 && rolledCount === diceCount;
}

export function sumOf(faces: readonly number[] = []): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

/** The first roll whose sum is not the number given for it, or -1. */
export function firstMismatch({ rolls }: DiceHistory, numbers: readonly (number | undefined)[]): number {
  return rolls.findIndex((faces, index) => sumOf(faces) !== numbers[index]);
}

/** Such as "4" or "4 + 2 = 6". */
export function facesInWords(faces: readonly number[] = []): string {
  return faces.length === 1 ? faces.join() : `${faces.join(' + ')} = ${sumOf(faces)}`;
}
