import type { EventPage } from '../../contract/events';
import type { Channel, Watchers } from './watchers';

export function hasNews(page: EventPage): boolean {
  return page.events.length > 0 || page.ended;
}

/** One reader's wait for a game's next events. */
export class Watch {
  private readonly channel: Channel;
  private resume: (() => void) | undefined;
  private stopped = false;
  private readonly wake = (): void => this.resume?.();

  constructor(
    private readonly watchers: Watchers,
    private readonly gameId: string,
    private readonly read: (after: number) => Promise<EventPage>,
    private readonly onStop: () => void,
  ) {
    this.channel = watchers.join(gameId, this.wake);
  }

  /** Waits for events after `after`, or for the game's end. Undefined once stopped. */
  async nextPage(after: number): Promise<EventPage | undefined> {
    while (!this.stopped) {
      const { pages } = this.channel;
      const page = await (pages.get(after) ?? this.sharedRead(pages, after));
      if (hasNews(page)) return page;
      const unchangedMeanwhile = pages === this.channel.pages;
      if (unchangedMeanwhile && !this.stopped) await new Promise<void>((resolve) => (this.resume = resolve));
    }
    return undefined;
  }

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.watchers.leave(this.gameId, this.wake);
    this.onStop();
    this.wake();
  }

  private sharedRead(pages: Channel['pages'], after: number): Promise<EventPage> {
    const page = this.read(after).finally(() => pages.delete(after));
    pages.set(after, page);
    return page;
  }
}
