import type { Chance } from '../chance/chance';
import { itemAt } from '../lists';
import { newDie, roll, type Die } from './die';

export interface DicePlayer {
  readonly name: string;
  readonly score: number;
  readonly dice: readonly Die[];
}

/** The score, then each die's value. */
export type PackedPlayer = readonly [score: number, ...values: (number | null)[]];

export function newPlayer(name: string, sides: number, diceCount = 1): DicePlayer {
  let player: DicePlayer = { name, score: 0, dice: [] };
  while (player.dice.length < diceCount) player = addDie(player, sides);
  return player;
}

export function addDie(player: DicePlayer, sides: number): DicePlayer {
  return { ...player, dice: [...player.dice, newDie(sides)] };
}

export function rollDice(player: DicePlayer, chance: Chance): DicePlayer {
  return { name: player.name, score: player.score, dice: player.dice.map((die) => roll(die, chance)) };
}

/** A die that has not been rolled counts as 0. */
export function dieValues(player: DicePlayer): number[] {
  return player.dice.map((die) => die.value ?? 0);
}

export function getDieValue(player: DicePlayer): number {
  return dieValues(player).reduce((sum, value) => sum + value, 0);
}

export function setScore(player: DicePlayer, score: number): DicePlayer {
  return { name: player.name, score, dice: player.dice };
}

export function increaseScore(player: DicePlayer): DicePlayer {
  return setScore(player, player.score + 1);
}

export function scoresOf(players: readonly DicePlayer[]): number[] {
  return players.map((player) => player.score);
}

export function packPlayers(players: readonly DicePlayer[]): PackedPlayer[] {
  return players.map(({ score, dice }) => [score, ...dice.map((die) => die.value)]);
}

export function unpackPlayers(names: readonly string[], sides: number, packed: readonly PackedPlayer[]): DicePlayer[] {
  return packed.map(([score, ...values], id) => ({
    name: itemAt(names, id),
    score,
    dice: values.map((value) => ({ sides, value })),
  }));
}
