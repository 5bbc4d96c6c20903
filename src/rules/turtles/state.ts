import { itemAt, replaceAt } from '../lists';
import type { Setup } from '../rulebook';
import type { Board } from './board';
import { TURTLES, type Card, type Turtle } from './card';

export const POINT_RULES = ['lastMover', 'turtleOwner'] as const;
export type PointTo = (typeof POINT_RULES)[number];

export const PHASES = ['awaitingRound', 'awaitingMove', 'awaitingWin', 'scored'] as const;
export type Phase = (typeof PHASES)[number];

export interface TurtlesSetup extends Setup {
  readonly fieldCount: number;
  readonly pointTo: PointTo;
  /** Only a trace declares its own cards and owners; live play uses the 40 cards, and turtle i for player i. */
  readonly cardSet?: readonly Card[];
  readonly turtles?: readonly Turtle[];
}

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly turtle: Turtle;
  readonly cards: readonly Card[];
}

/** The hands, `availableCards` and `trashCards` together are always the whole card set. */
export interface TurtlesState {
  readonly setup: TurtlesSetup;
  readonly availableCards: readonly Card[];
  readonly trashCards: readonly Card[];
  readonly points: readonly number[];
  readonly players: readonly Player[];
  readonly board: Board;
  readonly playingOrder: readonly number[];
  /** An index into `playingOrder`. */
  readonly currentPlaymaker: number;
  /** Who got this race's point, once it is scored. */
  readonly winnerId: number | null;
  readonly phase: Phase;
  /** Counts from 1. */
  readonly race: number;
}

export function seatPlayers(setup: TurtlesSetup, hands: readonly (readonly Card[])[]): Player[] {
  return setup.names.map((name, id) => ({
    id,
    name,
    turtle: itemAt(setup.turtles ?? TURTLES, id),
    cards: itemAt(hands, id),
  }));
}

export function currentPlayer(state: TurtlesState): Player {
  return itemAt(state.players, itemAt(state.playingOrder, state.currentPlaymaker));
}

export function lastMover({ players, playingOrder, currentPlaymaker }: TurtlesState): Player {
  return itemAt(players, playingOrder.at(currentPlaymaker - 1) ?? 0);
}

export function withHand(players: readonly Player[], { id, name, turtle }: Player, cards: readonly Card[]): Player[] {
  return replaceAt(players, id, { id, name, turtle, cards });
}

type RaceChanges = Partial<Omit<TurtlesState, 'setup' | 'playingOrder' | 'race'>>;

/** Spelled out, as V8 is slow to spread an object that was itself spread. */
export function changed(state: TurtlesState, changes: RaceChanges): TurtlesState {
  return {
    setup: state.setup,
    availableCards: changes.availableCards ?? state.availableCards,
    trashCards: changes.trashCards ?? state.trashCards,
    points: changes.points ?? state.points,
    players: changes.players ?? state.players,
    board: changes.board ?? state.board,
    playingOrder: state.playingOrder,
    currentPlaymaker: changes.currentPlaymaker ?? state.currentPlaymaker,
    winnerId: changes.winnerId === undefined ? state.winnerId : changes.winnerId,
    phase: changes.phase ?? state.phase,
    race: state.race,
  };
}
