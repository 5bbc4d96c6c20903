import type DataLoader from 'dataloader';
import { Prisma, type Action } from '../generated/sqlite/client';
import type { GameStatus } from '../contract/game';
import type { Script } from '../rules/chance/gameChance';
import type { GameKind } from '../rules/registry';
import { parseActionRow } from './actionRows';
import { batcher } from './batcher';
import type { Client, Database } from './database';
import type { ActionRecord, GameRecord, ReceiptRecord } from './records';
import { DELETED } from './space';

const NOT_DELETED = { not: DELETED };

export interface StoredGame {
  readonly record: GameRecord;
  readonly latest: ActionRecord;
}

export interface GameFilter {
  readonly label?: string;
  readonly kind?: GameKind;
  readonly status?: GameStatus;
  /** Only games with no action at or after this time. */
  readonly before?: number;
  /** Only games with a later id. */
  readonly after?: string;
}

/** Log rows by version, both ends included, and optionally only those whose last event is in a range. */
export interface LogRange {
  readonly first: number;
  readonly last: number;
  readonly lastSeq?: { readonly gt: number; readonly lte: number };
}

export class GameReader {
  private readonly gameLookups = this.lookups(readGames);
  private readonly latestLookups = this.lookups(readLatest);

  constructor(private readonly database: Database) {}

  game(id: string): Promise<StoredGame | undefined> {
    return this.gameLookups.load(id);
  }

  latest(id: string): Promise<ActionRecord | undefined> {
    return this.latestLookups.load(id);
  }

  /** Oldest first. */
  async ids({ label, kind, status, before, after }: GameFilter, limit: number): Promise<string[]> {
    const isIdle =
      before === undefined ? {} : { createdAt: { lt: before }, actions: { none: { at: { gte: before } } } };
    const where = { label, kind, status: status ?? NOT_DELETED, id: { gt: after }, ...isIdle };
    const rows = await this.database.run(({ game }) =>
      game.findMany({ where, select: { id: true }, orderBy: { id: 'asc' }, take: limit }),
    );
    return rows.map((row) => row.id);
  }

  async log(gameId: string, { first, last, lastSeq }: LogRange): Promise<ActionRecord[]> {
    const where = { gameId, version: { gte: first, lte: last }, lastSeq, game: { status: NOT_DELETED } };
    const rows = await this.database.run(({ action }) => action.findMany({ where, orderBy: { version: 'asc' } }));
    return rows.map(parseActionRow);
  }

  receipt(gameId: string, keyHash: string): Promise<ReceiptRecord | null> {
    return this.database.run(({ receipt }) => receipt.findUnique({ where: { gameId_keyHash: { gameId, keyHash } } }));
  }

  async createdWith(creationKey: string): Promise<string | undefined> {
    const row = await this.database.run(({ game }) =>
      game.findUnique({ where: { creationKey }, select: { id: true } }),
    );
    return row?.id;
  }

  /** The games whose deadline is `time` or earlier. */
  async dueBy(time: number, limit?: number): Promise<string[]> {
    const rows = await this.database.run(({ clock }) =>
      clock.findMany({ where: { dueAt: { lte: time } }, orderBy: { dueAt: 'asc' }, take: limit }),
    );
    return rows.map((row) => row.gameId);
  }

  /** Requests that wait together share their queries. */
  private lookups<T>(
    read: (client: Client, ids: string[]) => Promise<Map<string, T>>,
  ): DataLoader<string, T | undefined> {
    return batcher(async (ids) => {
      const found = await this.database.run((client) => read(client, [...ids]));
      return ids.map((id) => found.get(id));
    });
  }
}

async function readGames(client: Client, ids: string[]): Promise<Map<string, StoredGame>> {
  const rows = await client.game.findMany({
    where: { id: { in: ids }, status: NOT_DELETED },
    include: { players: { orderBy: { id: 'asc' } } },
  });
  if (rows.length === 0) return new Map();
  // Read last, so that a game deleted meanwhile is missing whole, not just its players.
  const latestById = await readLatest(client, ids);
  const games = rows.flatMap(({ status, ...row }) => {
    const latest = latestById.get(row.id);
    const record: GameRecord = {
      ...row,
      kind: row.kind as GameKind,
      settings: JSON.parse(row.settings) as object,
      script: JSON.parse(row.script) as Script,
      createdAt: Number(row.createdAt),
    };
    return latest ? [[row.id, { record, latest }] as const] : [];
  });
  return new Map(games);
}

/** Raw, as Prisma would fetch every row of each log to take the last. The deadline is the clock's, which may have been postponed. */
async function readLatest(client: Client, ids: string[]): Promise<Map<string, ActionRecord>> {
  const rows = await client.$queryRaw<(Action & { dueAt: bigint | null })[]>`
    SELECT a.*, c."dueAt" FROM "Game" g CROSS JOIN "Action" a LEFT JOIN "Clock" c ON c."gameId" = g."id"
    WHERE g."id" IN (${Prisma.join(ids)}) AND a."gameId" = g."id"
      AND a."version" = (SELECT MAX("version") FROM "Action" WHERE "gameId" = g."id")`;
  return new Map(
    rows.map((row) => [
      row.gameId,
      { ...parseActionRow(row), deadline: row.dueAt === null ? null : Number(row.dueAt) },
    ]),
  );
}
