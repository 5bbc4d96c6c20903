import type { Request, Response } from 'express';
import type { EventPage } from '../contract/events';
import { invalidField, Problem } from '../services/problem';
import { sendHead, writePaced } from './send';
import { TIMEOUTS } from './timeouts';

/** Many watchers get the same page, so it is put into words once. */
const framesByPage = new WeakMap<EventPage, string>();

/** Aborts when the answer is done or its reader has gone. */
export function whenGone(request: Request): AbortSignal {
  const controller = new AbortController();
  // A pipelined response that is still queued hears nothing of a closed connection, but its request does.
  for (const side of [request, request.res]) side?.once('close', () => controller.abort('gone'));
  return controller.signal;
}

export function resumePoint(lastEventId: string | undefined, after = 0): number {
  if (!lastEventId) return after;
  if (!/^\d{1,9}$/.test(lastEventId))
    throw invalidField('Last-Event-ID', "must be the last event's id, a whole number");
  return Number(lastEventId);
}

/** Server-Sent Events. Only a game that has ended or been deleted closes with an `end` event. */
export async function sendEventStream(response: Response, pages: AsyncIterable<EventPage>): Promise<void> {
  // Stops nginx from holding events back.
  sendHead(response.setHeader('X-Accel-Buffering', 'no'), 'text/event-stream');
  if (response.req.method === 'HEAD') return void response.end();
  response.write('retry: 1000\n\n');
  const beat = (): boolean => response.writableNeedDrain || response.write(': heartbeat\n\n');
  const heartbeat = setInterval(beat, TIMEOUTS.heartbeat);
  try {
    for await (const page of pages) await writePaced(response, framesOf(page));
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'game-not-found')) throw error;
    response.write(endFrame('deleted'));
  } finally {
    clearInterval(heartbeat);
  }
  response.end();
}

function framesOf(page: EventPage): string {
  let frames = framesByPage.get(page);
  if (frames === undefined) {
    frames = page.events.map((event) => `id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`).join('');
    // With no id at all, an EventSource would come back as a new reader, and so for ever.
    if (page.ended && frames === '') frames = `id: ${page.next}\n`;
    if (page.ended) frames += endFrame('finished');
    framesByPage.set(page, frames);
  }
  return frames;
}

function endFrame(reason: 'finished' | 'deleted'): string {
  return `event: end\ndata: ${JSON.stringify({ reason })}\n\n`;
}
