import type { NewPigPlayer } from '../../contract/pig';
import type { NewTurtlePlayer } from '../../contract/turtles';
import type { TableKind } from '../game/kinds';

export type Bot = NonNullable<NewPigPlayer['bot'] | NewTurtlePlayer['bot']>;

/** A whole number of the creation's body. One without a `preset` may stay empty. */
export interface NumberSetting {
  name: string;
  label: string;
  min: number;
  max: number;
  preset?: number;
}

interface Setup {
  pitch: string;
  fewestPlayers: number;
  mostPlayers: number;
  /** The first is the opponent on offer. */
  bots: Bot[];
  numbers: NumberSetting[];
}

export const BOT_NAMES: Record<Bot, string> = {
  smart: 'Smart bot',
  random: 'Random bot',
  keepPace: 'Keep-pace bot',
  holdAt20: 'Hold-at-20 bot',
  optimal: 'Optimal bot',
};

export const CLOCK = { name: 'turnSeconds', label: 'Seconds a turn', min: 1, max: 86_400 };
const ROUNDS = { name: 'rounds', label: 'Rounds', min: 1, max: 10_000, preset: 5 };
const SIDES = { name: 'sides', label: 'Sides', min: 2, max: 1_000_000, preset: 6 };
export const SEED = { name: 'seed', label: 'Seed', min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

export const SETUPS: Record<TableKind, Setup> = {
  turtles: {
    pitch: 'Play a card to move a turtle. It carries everyone on its back.',
    fewestPlayers: 2,
    mostPlayers: 5,
    bots: ['smart', 'random'],
    numbers: [{ name: 'fieldCount', label: 'Fields', min: 4, max: 20, preset: 8 }, CLOCK],
  },
  pig: {
    pitch: 'Roll to grow the pot, hold to bank it. A one takes it all away.',
    fewestPlayers: 2,
    mostPlayers: 100,
    bots: ['keepPace', 'optimal', 'holdAt20', 'random'],
    numbers: [{ name: 'goal', label: 'Goal', min: 1, max: 10_000, preset: 100 }, CLOCK],
  },
  diceGame: {
    pitch: 'Just you and a die. Each roll that you call right is a point.',
    fewestPlayers: 1,
    mostPlayers: 1,
    bots: [],
    numbers: [ROUNDS, { name: 'dice', label: 'Dice', min: 1, max: 100, preset: 1 }, SIDES],
  },
  multiplayerDiceGame: {
    pitch: 'Everyone rolls in every round, and the highest total wins.',
    fewestPlayers: 1,
    mostPlayers: 100,
    bots: [],
    numbers: [ROUNDS, { name: 'dice', label: 'Dice each', min: 1, max: 100, preset: 2 }, SIDES],
  },
};
