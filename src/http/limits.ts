import { setImmediate } from 'node:timers/promises';
import type { Request, RequestHandler, Response } from 'express';
import { rateLimit } from 'express-rate-limit';
import { busy, Problem } from '../services/problem';
import { jsonSchemaOf, type Operation } from './openApi';

/** Limits each address to `perMinute` requests. Which address counts is Express's "trust proxy" setting. */
export function limitRate(perMinute: number): RequestHandler {
  const limiter = rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    legacyHeaders: false,
    standardHeaders: 'draft-8',
    validate: false,
    handler: (_request, _response, next) =>
      next(
        new Problem(
          'rate-limited',
          `Your address has sent over ${perMinute} requests in a minute. Is a loop running away?`,
        ),
      ),
  });
  // A page whose preflight is refused cannot read why.
  return (request, response, next) =>
    request.method === 'OPTIONS' || isDirectLoopback(request) ? next() : limiter(request, response, next);
}

/** A proxy on the same machine also connects from loopback, but says whom for. */
function isDirectLoopback({ socket, headers }: Request): boolean {
  const forwardedFor = headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip'];
  return forwardedFor === undefined && /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');
}

/** Emptied after use: a Set's old tables keep their keys from the quick collector, which cost an eighth of a move. */
interface Place {
  response?: Response;
}

/** Fewer waiting requests than this gain nothing from going on together. */
const CROWD = 3;

/** Turns requests away while too many are waiting for their answers. */
export class WorkLimit {
  private readonly waiting = new Set<Place>();
  private gathering: Promise<void> | undefined;

  constructor(private readonly most: number) {}

  limit(operation: Operation): RequestHandler {
    // An upload or a stream must start listening at once, or it could miss its client's leaving.
    const mayGather = jsonSchemaOf(operation) !== undefined;
    return (_request, response, next) => {
      if (operation['x-monitors']) return next();
      if (this.isReached()) throw busy('The service has too much work waiting.');
      if (!operation['x-waits']) this.enter(response);
      if (mayGather && (this.gathering || this.waiting.size >= CROWD)) void this.gathered().then(next);
      else next();
    };
  }

  /** Requests go on together, once all that have arrived are read. With 64 clients that saved a tenth of a move. */
  private gathered(): Promise<void> {
    return (this.gathering ??= setImmediate().then(() => (this.gathering = undefined)));
  }

  private enter(response: Response): void {
    const place: Place = { response };
    this.waiting.add(place);
    response.on('finish', () => this.leave(place));
  }

  private leave(place: Place): void {
    this.waiting.delete(place);
    place.response = undefined;
  }

  private isReached(): boolean {
    if (this.waiting.size < this.most) return false;
    // Work counts until it is done, even if its client has gone, and then no event tells of the answer.
    for (const place of this.waiting) {
      const { response } = place;
      if (response?.writableEnded || (response?.headersSent && response.req.socket.destroyed)) this.leave(place);
    }
    return this.waiting.size >= this.most;
  }
}
