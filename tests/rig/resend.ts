import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 25;
export const GIVE_UP_MS = 60_000;

/** Resends each request with its key until it is answered. */
export class Resender {
  /** How often a request was resent after a 503, and after a lost connection. */
  readonly resent = { refused: 0, lost: 0 };

  /** `url` is asked before every request, so that the service may move. */
  constructor(
    protected readonly url: () => string,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** A Buffer is sent as it is. */
  async send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const headers = { ...this.headers, 'Idempotency-Key': randomUUID() };
    const request = { method, headers, body: Buffer.isBuffer(body) ? body : JSON.stringify(body) };
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
      const answer = await fetch(this.url() + path, request)
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => undefined);
      if (answer && answer.status < 300) return JSON.parse(answer.text) as Answer;
      assert(!answer || answer.status === 503, `${path} answered ${answer?.text}`);
      this.resent[answer ? 'refused' : 'lost']++;
    }
    throw new Error(`${path} was never answered`);
  }
}
