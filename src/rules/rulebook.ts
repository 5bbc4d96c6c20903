import type { Chance } from './chance/chance';
import type { Fact } from './facts';

export const GAME_KINDS = ['turtles', 'die', 'diceGame', 'multiplayerDiceGame', 'pig'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export type RefusalCode =
  | 'round-not-started'
  | 'card-not-in-hand'
  | 'race-over'
  | 'race-not-over'
  | 'win-not-claimed'
  | 'must-roll-first'
  | 'game-over'
  | 'guess-out-of-range';

export interface Refusal {
  readonly refused: RefusalCode;
  readonly detail: string;
}

/** An accepted action. It has no facts exactly when it changed nothing. */
export interface Transition<State> {
  readonly state: State;
  readonly facts: readonly Fact[];
}

export type Outcome<State> = Refusal | Transition<State>;

/** A player's id is their index in `names`. */
export interface Setup {
  readonly names: readonly string[];
}

/** `type` is the operation id of the action's route. */
export interface Action {
  readonly type: string;
}

export interface Standing {
  readonly finished: boolean;
  readonly scores: readonly number[];
  readonly currentPlayerId: number | null;
  readonly winnerIds: readonly number[];
}

/** One game's rules. States are immutable, and a refusal asks nothing of chance. */
export interface Rulebook<S extends Setup = Setup, State = unknown, A extends Action = Action> {
  readonly kind: GameKind;
  start(setup: S, chance: Chance): Transition<State>;
  apply(state: State, action: A, chance: Chance): Outcome<State>;
  legalActions(state: State): A['type'][];
  standing(state: State): Standing;
  /** The player who must act next, or null while the game waits for nobody in particular. */
  awaitedPlayer(state: State): number | null;
  /** What changes during play, as compact JSON. Databases hold this, so its layout is fixed. */
  pack(state: State): unknown;
  unpack(setup: S, packed: unknown): State;
}

export function refuse(refused: RefusalCode, detail: string): Refusal {
  return { refused, detail };
}

export function isRefusal<State>(outcome: Outcome<State>): outcome is Refusal {
  return 'refused' in outcome;
}
