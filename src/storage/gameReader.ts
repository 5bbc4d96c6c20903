import type DataLoader from 'dataloader';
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

/** The rows of a game's log from `version` on. */
interface LogTail {
  readonly gameId: string;
  readonly version: number;
}

export class GameReader {
  private readonly gameLookups = this.lookups(readGames, (id: string) => id);
  private readonly latestLookups = this.lookups(readLatest, ({ gameId }: LogTail) => gameId);

  constructor(private readonly database: Database) {}

  game(id: string): Promise<StoredGame | undefined> {
    return this.gameLookups.load(id);
  }

  /** The last row of a game that is known to have reached `version`. */
  latest(gameId: string, version: number): Promise<ActionRecord | undefined> {
    return this.latestLookups.load({ gameId, version });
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
  private lookups<Key, T>(
    read: (client: Client, keys: Key[]) => Promise<Map<string, T>>,
    gameIdOf: (key: Key) => string,
  ): DataLoader<Key, T | undefined> {
    return batcher(async (keys) => {
      const found = await this.database.run((client) => read(client, [...keys]));
      return keys.map((key) => found.get(gameIdOf(key)));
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
  const ends = await client.action.groupBy({ by: 'gameId', where: { gameId: { in: ids } }, _max: { version: true } });
  const latestById = await readLatest(
    client,
    ends.map(({ gameId, _max }) => ({ gameId, version: _max.version ?? 0 })),
  );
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

/** The deadline is the clock's, which may have been postponed. It is read second, so it is never that of an older turn. */
async function readLatest(client: Client, tails: LogTail[]): Promise<Map<string, ActionRecord>> {
  const where = { OR: tails.map(({ gameId, version }) => ({ gameId, version: { gte: version } })) };
  const rows = await client.action.findMany({ where, orderBy: { version: 'asc' } });
  const lastRows = new Map(rows.map((row) => [row.gameId, row]));
  const clocks = await client.clock.findMany({ where: { gameId: { in: [...lastRows.keys()] } } });
  const deadlines = new Map(clocks.map(({ gameId, dueAt }) => [gameId, Number(dueAt)]));
  return new Map(
    [...lastRows].map(([id, row]) => [id, { ...parseActionRow(row), deadline: deadlines.get(id) ?? null }]),
  );
}
