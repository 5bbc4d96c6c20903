import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

/** Names the operation, never the URL: an open game's id is its key, and a label may be a student's. */
export function logRequests(log: Logger, metrics: Metrics): RequestHandler {
  return (_request, response, next) => {
    const startedAt = performance.now();
    response.on('close', () => {
      const { operationId: operation = 'none', problemCode: code } = response.locals;
      if (operation === 'none' && !code) return;
      const ms = performance.now() - startedAt;
      metrics.answered(operation, response.statusCode, ms, code);
      log.info({ operation, status: response.statusCode, code, ms: Math.round(ms) });
    });
    next();
  };
}
