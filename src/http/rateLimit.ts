import type { Request, RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { Problem } from '../services/problem';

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
  return (request, response, next) => (isDirectLoopback(request) ? next() : limiter(request, response, next));
}

/** A proxy on the same machine also connects from loopback, but says whom for. */
function isDirectLoopback({ socket, headers }: Request): boolean {
  const forwardedFor = headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip'];
  return forwardedFor === undefined && /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');
}
