import type { GameStatus } from '../contract/game';
import type { ChancePosition, Script } from '../rules/chance/gameChance';
import type { Fact } from '../rules/facts';
import type { GameKind } from '../rules/registry';
import type { Action } from '../rules/rulebook';

export interface PlayerRecord {
  readonly name: string;
  readonly bot: string | null;
  readonly tokenHash: string | null;
}

/** What is fixed when a game is created. */
export interface GameRecord {
  readonly id: string;
  readonly kind: GameKind;
  readonly label: string | null;
  /** The rules' setup, less the names. */
  readonly settings: object;
  readonly script: Script;
  readonly turnSeconds: number | null;
  readonly hostTokenHash: string | null;
  readonly creationKey: string | null;
  readonly createdAt: number;
  readonly players: readonly PlayerRecord[];
}

/** A turn clock that runs has a `deadline`. One that stands still is `stopped`, with the milliseconds `left`. */
export interface ClockReading {
  readonly deadline: number | null;
  readonly stopped?: { readonly why: 'waiting' | 'paused'; readonly left: number };
}

/** One row of a game's log. */
export interface ActionRecord extends ClockReading {
  readonly version: number;
  readonly lastSeq: number;
  readonly at: number;
  /** Null for the creation, and for a change of the clock alone. */
  readonly action: Action | null;
  readonly facts: readonly Fact[];
  /** As the rulebook packs it. */
  readonly state: unknown;
  readonly chance: ChancePosition;
}

export interface ReceiptRecord {
  readonly keyHash: string;
  readonly requestHash: string;
  readonly firstVersion: number;
  readonly lastVersion: number;
}

export interface Standing {
  readonly status: GameStatus;
  readonly scores: readonly number[];
}

/** Everything that one request does to one game. It is stored whole or not at all. */
export interface Change {
  readonly gameId: string;
  readonly actions: readonly ActionRecord[];
  readonly created?: GameRecord;
  readonly receipt?: ReceiptRecord;
  /** Given when the game finishes or starts again. */
  readonly standing?: Standing;
  /** Given when the turn clock is set, or stopped (null). */
  readonly clock?: number | null;
  /** Moves a deadline, unless another instance has changed it first. No action goes with this. */
  readonly postponed?: { readonly from: number; readonly to: number };
  readonly deleted?: true;
}
