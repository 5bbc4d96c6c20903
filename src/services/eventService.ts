import { setTimeout as sleep } from 'node:timers/promises';
import type { EventPage } from '../contract/events';
import { StorageUnavailable } from '../storage/database';
import type { GameReader } from '../storage/gameReader';
import type { AccessControl } from './accessControl';
import type { GameRepository } from './games/gameRepository';
import type { GameCall } from './games/gameRunner';
import { eventsOf, hasEnded, type LiveGame } from './games/liveGame';
import type { Watchers } from './games/watchers';
import { hasNews, Watch } from './games/watch';
import { Pace } from './pace';
import { busy } from './problem';

const MAX_WATCHES = 5000;
const DEFAULT_LIMIT = 1000;
/** Small, as a stream holds one page in memory while its reader is slow. */
const STREAM_PAGE = 100;
const STORAGE_RETRY_MS = 500;
/** No action has more events: 100 players' rolls and the end of the game. */
const MAX_EVENTS_OF_AN_ACTION = 101;

export interface EventQuery {
  readonly after?: number;
  readonly limit?: number;
  /** Seconds. */
  readonly wait?: number;
}

/** A game's events: in pages, by long poll, or as they happen. */
export class EventService {
  private readonly watches = new Set<Watch>();
  private closing = false;

  constructor(
    private readonly games: GameRepository,
    private readonly reader: GameReader,
    private readonly access: AccessControl,
    private readonly watchers: Watchers,
  ) {}

  get watchCount(): number {
    return this.watches.size;
  }

  async list(
    call: GameCall,
    { after = 0, limit = DEFAULT_LIMIT, wait = 0 }: EventQuery,
    gone: AbortSignal,
  ): Promise<EventPage> {
    const game = await this.authorised(call);
    const pace = new Pace();
    const page = await this.pageOf(game, after, limit);
    if (page.events.length > STREAM_PAGE) await pace.rest();
    if (wait === 0 || hasNews(page)) return page;

    const watch = this.watch(call.id, gone);
    const timer = setTimeout(() => watch.stop(), wait * 1000);
    try {
      return firstEvents((await watch.nextPage(after)) ?? page, limit);
    } finally {
      clearTimeout(timer);
      watch.stop();
    }
  }

  /**
   * Each page follows the one before with no gap and no repeat. The pages stop when the game has
   * ended, the reader has gone or the service is closing, and fail with `game-not-found` on deletion.
   */
  async follow(call: GameCall, after: number, gone: AbortSignal): Promise<AsyncIterable<EventPage>> {
    await this.authorised(call);
    return pagesOf(this.watch(call.id, gone), after);
  }

  /** Whether the game has ended for good, with no event after this one. */
  async hasEndedBy(call: GameCall, seq: number): Promise<boolean> {
    const game = await this.authorised(call);
    return seq >= game.latest.lastSeq && hasEnded(game);
  }

  /** Answers the long polls and ends the streams, whose readers can resume elsewhere. */
  close(): void {
    this.closing = true;
    for (const watch of this.watches) watch.stop();
  }

  private async authorised({ id, token }: GameCall): Promise<LiveGame> {
    const game = await this.games.read(id);
    this.access.viewerOf(game.record, token);
    return game;
  }

  private watch(id: string, gone: AbortSignal): Watch {
    if (this.watches.size >= MAX_WATCHES)
      throw busy(`The service already has ${MAX_WATCHES} streams and long polls open.`);
    const read = async (after: number): Promise<EventPage> =>
      this.pageOf(await this.games.read(id), after, STREAM_PAGE);
    const watch = new Watch(this.watchers, id, read, () => this.watches.delete(watch));
    this.watches.add(watch);
    gone.addEventListener('abort', () => watch.stop());
    if (gone.aborted || this.closing) watch.stop();
    return watch;
  }

  private async pageOf(game: LiveGame, after: number, limit: number): Promise<EventPage> {
    const { version, lastSeq } = game.latest;
    if (after >= lastSeq) return { events: [], next: after, ended: hasEnded(game) };

    // Every action has at least one event, which bounds the versions to look through.
    const rows = await this.reader.log(game.record.id, {
      first: after - (lastSeq - version),
      last: Math.min(version, after + limit),
      lastSeq: { gt: after, lte: after + limit + MAX_EVENTS_OF_AN_ACTION },
    });
    const events = eventsOf(game, rows).filter(({ seq }) => seq > after && seq <= after + limit);
    const next = after + events.length;
    return { events, next, ended: next === lastSeq && hasEnded(game) };
  }
}

function firstEvents(page: EventPage, limit: number): EventPage {
  const extra = page.events.length - limit;
  return extra > 0 ? { events: page.events.slice(0, limit), next: page.next - extra, ended: false } : page;
}

async function* pagesOf(watch: Watch, after: number): AsyncGenerator<EventPage> {
  try {
    for (;;) {
      const page = await watch.nextPage(after).catch(async (error: unknown) => {
        // A stream outlasts an outage, and catches up afterwards.
        if (!(error instanceof StorageUnavailable)) throw error;
        await sleep(STORAGE_RETRY_MS);
        return { events: [], next: after, ended: false };
      });
      if (!page) return;
      if (hasNews(page)) yield page;
      if (page.ended) return;
      after = page.next;
    }
  } finally {
    watch.stop();
  }
}
