// EventSource hides comments, and so could not tell a quiet game from a dead line.
import type { GameEvent } from '../../contract/events';
import { pause } from './request';

/** Two missed heartbeats, and some slack. */
export const SILENCE_LIMIT_MS = 25_000;
const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 5000;

export type Connection = 'connecting' | 'live' | 'lost' | 'finished' | 'deleted';

export interface StreamListener {
  /** The `seq` to resume after. */
  lastSeq(): number;
  onEvents(events: GameEvent[]): void;
  onConnection(connection: Connection): void;
}

/** Follows a game, through any number of reconnects, until it ends or `stop` aborts. */
export async function followEvents(path: string, listener: StreamListener, stop: AbortSignal): Promise<void> {
  let retryMs = FIRST_RETRY_MS;
  const onOpen = (): void => {
    retryMs = FIRST_RETRY_MS;
    listener.onConnection('live');
  };
  while (!stop.aborted) {
    const outcome = await readStream(`${path}?after=${listener.lastSeq()}`, listener, onOpen, stop);
    if (stop.aborted) return;
    listener.onConnection(outcome);
    if (outcome !== 'lost') return;
    await pause(retryMs);
    retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
  }
}

async function readStream(
  url: string,
  listener: StreamListener,
  onOpen: () => void,
  stop: AbortSignal,
): Promise<Connection> {
  const line = new AbortController();
  const hangUp = (): void => line.abort();
  stop.addEventListener('abort', hangUp);
  let silence = setTimeout(hangUp, SILENCE_LIMIT_MS);
  try {
    const response = await fetch(url, { signal: line.signal, cache: 'no-store' });
    if (response.status === 404) return 'deleted';
    if (!response.ok || !response.body) return 'lost';
    onOpen();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_LIMIT_MS);
      const { events, end, rest } = parseMessages(unread + chunk.value);
      unread = rest;
      if (events.length > 0) listener.onEvents(events);
      if (end) return end;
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

interface Messages {
  events: GameEvent[];
  end?: 'finished' | 'deleted';
  /** The beginning of a message whose end has not arrived. */
  rest: string;
}

function parseMessages(text: string): Messages {
  const blocks = text.split('\n\n');
  const messages: Messages = { events: [], rest: blocks.pop() ?? '' };
  for (const block of blocks) {
    // No regular expression: it would take U+2028 in a name for the end of a line.
    const lines = block.split('\n');
    const data = lines.find((line) => line.startsWith('data:'))?.slice('data:'.length);
    if (data === undefined) continue;
    if (lines.includes('event: end')) messages.end = (JSON.parse(data) as { reason: Messages['end'] }).reason;
    else messages.events.push(JSON.parse(data) as GameEvent);
  }
  return messages;
}
