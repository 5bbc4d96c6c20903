import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Space, SpaceReading } from '../../storage/space';
import { Problem } from '../problem';
import { WriteLimit } from './writeLimit';

/** All in megabytes. */
export interface BudgetSettings {
  readonly maxStorage?: number;
  readonly diskReserve?: number;
  /** A day, for each client; 0 is no limit. */
  readonly writeLimit?: number;
}

export type StorageLevel = 'ok' | 'low' | 'full';

const MB = 2 ** 20;
const DEFAULT_RESERVE_BYTES = 200 * MB;
/** The rest of `maxStorage` is left for the games under way. */
const SHARE_FOR_NEW = 0.9;
/** No person's move stores this much, but a race among bots alone may. */
const LARGE_BYTES = MB / 4;

/** Decides whether there is room to store something, and whether its client has stored too much already. */
export class StorageBudget {
  private readonly writeLimit: WriteLimit;
  /** A slow reading must not replace a newer one. */
  private readonly inTurn = pLimit(1);
  private reading: SpaceReading = { usedBytes: 0 };
  private admittedSince = 0;
  private loggedLevel: StorageLevel = 'ok';

  constructor(
    private readonly space: Pick<Space, 'measure'>,
    private readonly settings: BudgetSettings,
    private readonly log: Pick<Logger, 'warn'>,
  ) {
    this.writeLimit = new WriteLimit(settings.writeLimit ?? 0);
  }

  get usedBytes(): number {
    return this.reading.usedBytes;
  }

  /** What may yet be stored before new games are refused. */
  get roomBytes(): number {
    const { maxStorage = Infinity } = this.settings;
    const underMost = SHARE_FOR_NEW * maxStorage * MB - this.usedBytes;
    return Math.max(0, Math.min(underMost, this.aboveReserveBytes) - LARGE_BYTES);
  }

  get level(): StorageLevel {
    if (this.roomBytes === 0) return 'full';
    return this.roomBytes < this.usedBytes / 4 || this.aboveReserveBytes < this.reserveBytes ? 'low' : 'ok';
  }

  /** Call before storing something new: a game, a tournament, a hand-in. With no bytes, it only asks. */
  admit(client: string, bytes: number): void {
    // Twice, as the sizes are estimates, and for a moment a write is in both the write-ahead log and the file.
    const neededBytes = 2 * (this.admittedSince + (bytes > LARGE_BYTES ? bytes : 0));
    if (this.roomBytes <= neededBytes) throw storageFull();
    this.writeLimit.charge(client, bytes, { mayOverdraw: false });
    this.admittedSince += bytes;
  }

  /** Call before adding to a game under way. */
  admitMove(client: string, bytes: number): void {
    if (bytes > LARGE_BYTES) this.admit(client, bytes);
    else this.writeLimit.charge(client, bytes, { mayOverdraw: true });
  }

  measure(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  private async read(): Promise<void> {
    const counted = this.admittedSince;
    this.reading = await this.space.measure();
    this.admittedSince = Math.max(0, this.admittedSince - counted);
    const { level, usedBytes, roomBytes } = this;
    if (level !== this.loggedLevel) this.log.warn({ usedBytes, roomBytes }, `Storage is ${level}`);
    this.loggedLevel = level;
  }

  private get reserveBytes(): number {
    const { diskReserve } = this.settings;
    if (diskReserve !== undefined) return diskReserve * MB;
    return Math.min(DEFAULT_RESERVE_BYTES, (this.reading.disk?.totalBytes ?? 0) / 4);
  }

  private get aboveReserveBytes(): number {
    return (this.reading.disk?.freeBytes ?? Infinity) - this.reserveBytes;
  }
}

function storageFull(): Problem {
  return new Problem(
    'storage-full',
    'The service has no room to store this, and nothing was changed. Games under way go on. Ask whoever runs it to erase old games or make more room.',
  );
}
