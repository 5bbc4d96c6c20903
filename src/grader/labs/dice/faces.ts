/**
 * What the dice in one of a player's variables showed, after each of a series of rolls. One die for DiceGame may lie
 * beside a list for MultiplayerDiceGame, so a player has several, those with the most dice rolled first.
 */
export interface DiceHistory {
  readonly rolls: readonly (readonly number[])[];
  readonly diceCount: number;
  /** How many of the dice ever changed their value. */
  readonly rolledCount: number;
}

export const NO_DICE: DiceHistory = { rolls: [], diceCount: 0, rolledCount: 0 };

export function anyRolled({ rolledCount }: DiceHistory): boolean {
  return rolledCount > 0;
}

export function allRolled({ diceCount, rolledCount }: DiceHistory): boolean {
  return diceCount > 0 && rolledCount === diceCount;
}

export function sumOf(faces: readonly number[] = []): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

/** The first roll whose sum is not the number given for it, or -1. */
export function firstMismatch({ rolls }: DiceHistory, numbers: readonly number[]): number {
  return rolls.findIndex((faces, index) => sumOf(faces) !== numbers[index]);
}

/** Such as "4" or "4 + 2 = 6". */
export function facesInWords(faces: readonly number[] = []): string {
  return faces.length === 1 ? faces.join() : `${faces.join(' + ')} = ${sumOf(faces)}`;
}
