import { setImmediate } from 'node:timers/promises';
import type { Erasure, GameList, GameSummary } from '../contract/admin';
import type { GameKind, GameStatus } from '../contract/game';
import type { GameFilter, GameReader } from '../storage/gameReader';
import { scrubIfPossible } from '../storage/scrubIfPossible';
import type { Space } from '../storage/space';
import { BYTE_ORDER_MARK, csvRows, type CsvCell, type CsvStyle } from '../support/csv';
import type { AccessControl } from './accessControl';
import type { StorageBudget } from './budget/storageBudget';
import type { GameRepository } from './games/gameRepository';
import type { GameCall } from './games/gameRunner';
import type { LiveGame } from './games/liveGame';
import { commonView, resultView } from './games/views';
import { parseMoment } from './moment';
import { invalidField } from './problem';

const DEFAULT_LIMIT = 100;
const EXPORT_PAGE = 200;
const ERASE_PAGE = 100;

const SETTING_COLUMNS = ['fieldCount', 'pointTo', 'sides', 'rounds', 'dice', 'goal', 'turnSeconds'] as const;
const GAME_COLUMNS = ['game', 'label', 'status', 'version', 'randomness', 'access', 'createdAt'] as const;
const CSV_HEADER = ['gameId', ...GAME_COLUMNS, 'playerId', 'name', 'bot', 'score', 'winner', ...SETTING_COLUMNS];

export interface GameChoice {
  readonly label?: string;
  /** A date, or a date and time. */
  readonly before?: string;
}

export interface GameQuery extends GameChoice {
  readonly game?: GameKind;
  readonly status?: GameStatus;
  readonly cursor?: string;
  readonly limit?: number;
}

/** Listing, exporting and deleting games. Long jobs go page by page, so that live moves go on. */
export class AdminService {
  constructor(
    private readonly games: GameRepository,
    private readonly reader: GameReader,
    private readonly access: AccessControl,
    private readonly space: Space,
    private readonly budget: StorageBudget,
  ) {}

  async list({ game, status, cursor, limit = DEFAULT_LIMIT, ...choice }: GameQuery): Promise<GameList> {
    const ids = await this.reader.ids({ ...filterOf(choice), kind: game, status, after: cursor }, limit + 1);
    const games = await Promise.all(ids.slice(0, limit).map((id) => this.games.stored(id)));
    return {
      games: games.flatMap((stored) => (stored ? [summaryOf(stored)] : [])),
      next: ids.length > limit ? ids[limit - 1] : undefined,
    };
  }

  /** Every matching game, unless the query has a limit. */
  async exportCsv(query: GameQuery & CsvStyle): Promise<AsyncIterable<string>> {
    const firstPage = await this.list({ ...query, limit: query.limit ?? EXPORT_PAGE });
    return this.csvPages(firstPage, query);
  }

  async deleteGame({ id, token }: GameCall): Promise<void> {
    this.access.requireMayDelete((await this.games.read(id)).record, token);
    await this.space.reclaiming(() => this.games.delete(id));
    // A scrub pauses all moves, so anyone else's deletion waits for the upkeep's.
    if (token !== undefined && this.access.isAdmin(token)) await scrubIfPossible(this.space);
  }

  async erase(choice: GameChoice, dryRun = false): Promise<Erasure> {
    return { deleted: await this.eraseAll(erasureFilter(choice), { dryRun }) };
  }

  /** Returns how many games matched. */
  async eraseAll(
    filter: GameFilter,
    { dryRun, stopping }: { dryRun?: boolean; stopping?: AbortSignal },
  ): Promise<number> {
    let count = 0;
    let ids: string[] = [];
    do {
      await setImmediate(undefined, { signal: stopping });
      ids = await this.reader.ids({ ...filter, after: ids.at(-1) }, ERASE_PAGE);
      count += ids.length;
      if (!dryRun && ids.length > 0)
        await this.space.reclaiming(() => Promise.all(ids.map((id) => this.games.delete(id))));
    } while (ids.length === ERASE_PAGE);
    if (dryRun) return count;
    // Even with nothing deleted: this may be the retry of an erasure that was cut off.
    await this.space.reclaiming();
    await this.space.scrub();
    await this.budget.measure();
    return count;
  }

  private async *csvPages(page: GameList, query: GameQuery & CsvStyle): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + csvRows([CSV_HEADER, ...page.games.flatMap(playerRows)], query);
    while (page.next && query.limit === undefined) {
      page = await this.list({ ...query, cursor: page.next, limit: EXPORT_PAGE });
      yield csvRows(page.games.flatMap(playerRows), query);
    }
  }
}

/** Refuses to choose every game, which a forgotten parameter would. */
export function erasureFilter(choice: GameChoice): Pick<GameFilter, 'label' | 'before'> {
  if (choice.label === undefined && choice.before === undefined)
    throw invalidField('label', 'is required, unless "before" is given');
  return filterOf(choice);
}

export function filterOf({ label, before }: GameChoice): Pick<GameFilter, 'label' | 'before'> {
  return { label, before: before === undefined ? undefined : parseMoment('before', before) };
}

function summaryOf(game: LiveGame): GameSummary {
  const { legalActions, ...common } = commonView(game);
  const { settings, turnSeconds, createdAt } = game.record;
  return {
    ...common,
    ...resultView(game),
    settings: { ...settings, turnSeconds: turnSeconds ?? undefined },
    createdAt: new Date(createdAt).toISOString(),
  };
}

/** A die has no players, and gets one row without. */
function playerRows(game: GameSummary): CsvCell[][] {
  return (game.players.length > 0 ? game.players : [undefined]).map((player) => [
    game.id,
    ...GAME_COLUMNS.map((column) => game[column]),
    player?.id,
    player?.name,
    player?.bot,
    player?.score,
    player && game.winnerIds.includes(player.id),
    ...SETTING_COLUMNS.map((column) => game.settings[column]),
  ]);
}
