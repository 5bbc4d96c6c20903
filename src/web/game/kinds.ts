import type { ClockView } from '../../contract/clock';
import type { DiceGameView, MultiplayerDiceGameView } from '../../contract/dice';
import type { PigGameView } from '../../contract/pig';
import type { TurtleGameView } from '../../contract/turtles';

export type TableView =
  | (TurtleGameView & { game: 'turtles' })
  | (PigGameView & { game: 'pig' })
  | (DiceGameView & { game: 'diceGame' })
  | (MultiplayerDiceGameView & { game: 'multiplayerDiceGame' });

export type TableKind = TableView['game'];

export function clockOf(view: TableView): ClockView {
  return view.game === 'turtles' || view.game === 'pig' ? view : {};
}

interface KindFacts {
  title: string;
  collection: string;
  /** The operation id that creates one. */
  creation: string;
}

export const KINDS: Record<TableKind, KindFacts> = {
  turtles: { title: 'Speeding Turtles', collection: 'v1/turtle-games', creation: 'newGame' },
  pig: { title: 'Pig', collection: 'v1/pig-games', creation: 'newPigGame' },
  diceGame: { title: 'Dice Game', collection: 'v1/dice-games', creation: 'newDiceGame' },
  multiplayerDiceGame: {
    title: 'Multiplayer Dice',
    collection: 'v1/multiplayer-dice-games',
    creation: 'newMultiplayerDiceGame',
  },
};

export const TABLE_KINDS = Object.keys(KINDS) as TableKind[];

export function isTableKind(text: unknown): text is TableKind {
  return TABLE_KINDS.some((kind) => kind === text);
}

/** The last part of each action's path, by operation id. */
const ACTION_PATHS = {
  newRound: 'rounds',
  makeMove: 'moves',
  winGame: 'win',
  newRace: 'races',
  guess: 'guesses',
  takeTurn: 'turns',
  roll: 'roll',
  hold: 'hold',
} as const;

export type Operation = keyof typeof ACTION_PATHS;

/** These take no decision, so whoever comes second with one has got what they asked for. */
export const SAME_FROM_ANYONE: readonly Operation[] = ['newRound', 'winGame', 'newRace', 'takeTurn'];

const CLOCK_PATHS = { pauseClock: 'clock/pause', resumeClock: 'clock/resume' } as const;

export type ClockOperation = keyof typeof CLOCK_PATHS;

export function viewPath(kind: TableKind, id: string): string {
  return `${KINDS[kind].collection}/${encodeURIComponent(id)}`;
}

export function actionPath({ game, id }: TableView, operation: Operation): string {
  return `${viewPath(game, id)}/${ACTION_PATHS[operation]}`;
}

export function anyGamePath(id: string): string {
  return `v1/games/${encodeURIComponent(id)}`;
}

export function clockPath(id: string, operation: ClockOperation): string {
  return `${anyGamePath(id)}/${CLOCK_PATHS[operation]}`;
}

export function tournamentPath(id: string): string {
  return `v1/pig/tournaments/${encodeURIComponent(id)}`;
}
