import { Client } from 'pg';
import type { Notice, NoticeListener } from '../database';
import { connectionSettings } from './connection';

export const NOTICE_CHANNEL = 'referee_games';

const CHECK_EVERY_MS = 1000;

export function makePayload(notices: readonly Notice[]): string {
  return notices.map(({ gameId, lastSeq }) => `${gameId}:${lastSeq ?? ''}`).join();
}

function parsePayload(payload: string): Notice[] {
  return payload.split(',').map((item) => {
    const [gameId = '', lastSeq] = item.split(':');
    return { gameId, lastSeq: lastSeq ? Number(lastSeq) : null };
  });
}

/** A connection that listens for other instances' commits, and is replaced whenever it stops answering. */
export class CommitListener {
  private client: Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly url: string,
    private readonly listener: NoticeListener,
  ) {}

  /** Also runs every second, to find a line that died without a word. */
  async open(): Promise<void> {
    try {
      await (this.client ? this.client.query('SELECT 1') : this.connect());
    } catch {
      this.hangUp();
    }
    if (this.closed) this.hangUp();
    else this.timer = setTimeout(() => void this.open(), CHECK_EVERY_MS);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.hangUp();
  }

  private async connect(): Promise<void> {
    const client = new Client(connectionSettings(this.url));
    this.client = client;
    // The next check finds the broken client and replaces it.
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '' }) =>
      parsePayload(payload).forEach((notice) => this.listener.heard(notice)),
    );
    await client.connect();
    await client.query(`LISTEN ${NOTICE_CHANNEL}`);
    this.listener.missed();
  }

  private hangUp(): void {
    this.client?.end().catch(() => undefined);
    this.client = undefined;
  }
}
