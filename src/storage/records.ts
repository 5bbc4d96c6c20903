import type { ChancePosition, Script } from '../rules/chance/gameChance';
import type { Fact } from '../rules/facts';
import type { Action, GameKind } from '../rules/rulebook';

export type GameStatus = 'playing' | 'finished';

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

/** One row of a game's log. */
export interface ActionRecord {
  readonly version: number;
  readonly lastSeq: number;
  readonly at: number;
  /** Null for the creation. */
  readonly action: Action | null;
  readonly facts: readonly Fact[];
  /** As the rulebook packs it. */
  readonly state: unknown;
  readonly chance: ChancePosition;
  readonly deadline: number | null;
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
  readonly deleted?: true;
}
