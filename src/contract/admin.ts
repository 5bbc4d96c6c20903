import type { PointTo } from './turtles';
import type { Access, GameKind, GameResult, Randomness } from './game';
import type { Integer } from './numbers';

/** @pattern ^[0-9a-hjkmnp-tv-z]{21}$ */
export type Cursor = string;

/** Those that the kind of game has. */
export interface GameSettings {
  fieldCount?: Integer;
  pointTo?: PointTo;
  sides?: Integer;
  rounds?: Integer;
  dice?: Integer;
  goal?: Integer;
  turnSeconds?: Integer;
}

export interface GameSummary extends GameResult {
  id: string;
  game: GameKind;
  label?: string;
  version: Integer;
  /** Anything but `secure` means that the game's creator chose its luck. */
  randomness: Randomness;
  access: Access;
  settings: GameSettings;
  /** @format date-time */
  createdAt: string;
}

/**
 * @example {"games": [{"id": "01kd9x2m7q4hd8w3bn5tc", "game": "pig", "label": "lab-1", "version": 61, "status": "finished", "randomness": "secure", "access": "open", "settings": {"goal": 100}, "createdAt": "2026-09-14T08:15:00.000Z", "players": [{"id": 0, "name": "Åsa", "score": 102}, {"id": 1, "name": "Łukasz", "score": 87}], "winnerIds": [0]}]}
 */
export interface GameList {
  /** Oldest first. */
  games: GameSummary[];
  /** The `cursor` of the next page; absent on the last. */
  next?: string;
}

/** @example {"deleted": 12} */
export interface Erasure {
  /** How many were deleted, or would be without `dryRun`. */
  deleted: Integer;
}

/** @example {"status": "ok"} */
export interface Health {
  status: string;
  /** Absent while there is plenty of room. At `full`, new games are refused, and all else works. */
  storage?: 'low' | 'full';
}
