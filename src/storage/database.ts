import type { Prisma } from '../generated/sqlite/client';
import type { Space } from './space';

/** Both engines' clients come from one schema, so one type serves both. */
export type Client = Prisma.TransactionClient;

export const CLIENT_OPTIONS = {
  // Any other format has Prisma take a stack trace for every call.
  errorFormat: 'minimal',
  // Each statement has its own time limit; a copy of a whole database is one long transaction.
  transactionOptions: { maxWait: 5000, timeout: 24 * 3600_000 },
} as const;

/** A game has events up to `lastSeq`, or, with null, has been deleted. */
export interface Notice {
  readonly gameId: string;
  readonly lastSeq: number | null;
}

export interface NoticeListener {
  heard(notice: Notice): void;
  /** Notices may have been lost: look at every game of interest again. */
  missed(): void;
}

/** What differs between database engines. Its methods fail with `Conflict`, `StorageUnavailable` or the caller's own error. */
export interface Database {
  /** The path or address, fit to print. */
  readonly location: string;
  /** Whether other instances may write too, so that nothing cached can be trusted unchecked. */
  readonly shared: boolean;
  readonly space: Space;
  /** Each statement of `work` commits by itself. */
  run<T>(work: (client: Client) => Promise<T>): Promise<T>;
  /** Resolves only once the commit is on disk. `work` must not catch a statement's error. */
  transaction<T>(work: (client: Client) => Promise<T>): Promise<T>;
  /** Tells other instances, when the transaction commits. */
  announce(client: Client, notices: readonly Notice[]): Promise<void>;
  listen(listener: NoticeListener): Promise<void>;
  /** The admin token kept with this database, which is `fresh` if there was none. */
  keepAdminToken(fresh: string): Promise<{ token: string; keptIn: string }>;
  close(): Promise<void>;
}

/** The write lost to another: its version or key is taken, or its game is gone. Nothing was written. */
export class Conflict extends Error {}

/** The database did not answer or could not write. A commit that fails so may yet have happened. */
export class StorageUnavailable extends Error {}

/** Something else holds a lock on one of the rows, so other games can still be written. */
export class RowLocked extends StorageUnavailable {}

const MOST_TRIES = 3;

/** Runs a transaction again if it loses to another, or has waited too long for one. */
export async function retrying<T>(transaction: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await transaction();
    } catch (error) {
      if (!(error instanceof Conflict || error instanceof RowLocked) || tries === MOST_TRIES) throw error;
    }
  }
}
