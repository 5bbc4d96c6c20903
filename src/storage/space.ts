import type { Prisma } from '../generated/sqlite/client';

/** The status of a deleted game whose log is still being removed. No reader may see such a game. */
export const DELETED = 'deleted';

export interface SpaceReading {
  readonly usedBytes: number;
  /** Unless the files are on another machine. Room inside them counts as free. */
  readonly disk?: { readonly freeBytes: number; readonly totalBytes: number };
}

/** How much a database holds, and how it gets rid of what is deleted. */
export interface Space {
  measure(): Promise<SpaceReading>;
  /** The games are gone to every reader once the caller's transaction commits. Call it within `reclaiming`. */
  deleteGames(client: Prisma.TransactionClient, ids: string[]): Promise<void>;
  /** Makes room for `deletion` even on a full disk, and afterwards gives back the space of all that is deleted. */
  reclaiming(deletion?: () => Promise<unknown>): Promise<void>;
  /** Clears the last traces of deleted names from the files. */
  scrub(): Promise<void>;
}
