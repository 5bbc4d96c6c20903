import type { EventPage } from '../../contract/events';
import type { Notice } from '../../storage/database';

/** What those who wait on one game share. */
export class Channel {
  readonly wakers = new Set<() => void>();
  /** The pages that are current, by their `after`, so that many watchers cost one read, or none. */
  pages = new Map<number, Promise<EventPage>>();
  lastSeq = 0;

  changed(): void {
    this.pages = new Map();
    for (const wake of this.wakers) wake();
  }
}

/** Wakes the streams and long polls of a game when it has changed on disk. */
export class Watchers {
  private readonly channels = new Map<string, Channel>();

  join(gameId: string, wake: () => void): Channel {
    const channel = this.channels.get(gameId) ?? new Channel();
    this.channels.set(gameId, channel);
    channel.wakers.add(wake);
    return channel;
  }

  leave(gameId: string, wake: () => void): void {
    const channel = this.channels.get(gameId);
    channel?.wakers.delete(wake);
    if (channel?.wakers.size === 0) this.channels.delete(gameId);
  }

  /** This instance has committed `page`. */
  publish(gameId: string, page: EventPage): void {
    const channel = this.channels.get(gameId);
    if (!channel || page.next <= channel.lastSeq) return;
    channel.lastSeq = page.next;
    channel.changed();
    channel.pages.set(page.next - page.events.length, Promise.resolve(page));
  }

  heard({ gameId, lastSeq }: Notice): void {
    const channel = this.channels.get(gameId);
    if (!channel || (lastSeq !== null && lastSeq <= channel.lastSeq)) return;
    // A deletion that failed is announced too, so only a fresh read can tell that the game is gone.
    channel.lastSeq = lastSeq ?? channel.lastSeq;
    channel.changed();
  }

  wakeAll(): void {
    for (const channel of this.channels.values()) channel.changed();
  }
}
