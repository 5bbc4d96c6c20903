// EventSource hides comments, and so could not tell a quiet game from a dead line.
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { GameEvent } from '../../contract/events';
import { pause, RETRY_MS } from './request';

/** Two missed heartbeats, and some slack. */
export const SILENCE_LIMIT_MS = 25_000;

export type Connection = 'connecting' | 'live' | 'lost' | 'finished' | 'deleted';

export interface StreamListener {
  /** The `seq` to resume after. */
  lastSeq(): number;
  onEvent(event: GameEvent): void;
  onConnection(connection: Connection): void;
}

/** Follows a game, through any number of reconnects, until it ends or `stop` aborts. */
export async function followEvents(path: string, listener: StreamListener, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const outcome = await readStream(`${path}?after=${listener.lastSeq()}`, listener, stop);
    if (stop.aborted) return;
    listener.onConnection(outcome);
    if (outcome !== 'lost') return;
    await pause(RETRY_MS);
  }
}

async function readStream(url: string, listener: StreamListener, stop: AbortSignal): Promise<Connection> {
  const line = new AbortController();
  const hangUp = (): void => line.abort();
  stop.addEventListener('abort', hangUp);
  let silence = setTimeout(hangUp, SILENCE_LIMIT_MS);
  const onSignOfLife = (): void => {
    clearTimeout(silence);
    silence = setTimeout(hangUp, SILENCE_LIMIT_MS);
  };
  try {
    const response = await fetch(url, { signal: line.signal, cache: 'no-store' });
    if (response.status === 404) return 'deleted';
    if (response.status === 204) return 'finished';
    if (!response.ok || !response.body) return 'lost';
    listener.onConnection('live');
    const messages = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment: onSignOfLife }))
      .getReader();
    for (let next = await messages.read(); !next.done; next = await messages.read()) {
      onSignOfLife();
      const data: unknown = JSON.parse(next.value.data);
      if (next.value.event === 'end') return (data as { reason: 'finished' | 'deleted' }).reason;
      listener.onEvent(data as GameEvent);
    }
    return 'lost';
  } catch {
    hangUp();
    return 'lost';
  } finally {
    clearTimeout(silence);
    stop.removeEventListener('abort', hangUp);
  }
}
