import type { ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { asProblem } from '../services/problem';
import type { Metrics } from './metrics';
import { sendProblem } from './send';

/**
 * Where every request ends: the one place that answers an error, and that counts and logs.
 * The log names the operation, never the URL: an open game's id is its key, and a label may be a student's.
 */
export class Exit {
  constructor(
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {}

  answered(operation: string, response: ServerResponse, startedAt: number, code?: string): void {
    const ms = performance.now() - startedAt;
    const status = response.statusCode;
    this.metrics.answered(operation, status, ms, code);
    this.log.info({ operation, status, code, ms: Math.round(ms) });
  }

  failed(operation: string, response: ServerResponse, startedAt: number, error: unknown): void {
    const problem = asProblem(error);
    if (problem.code === 'internal-error') this.log.error({ operation, err: error }, 'Unexpected fault');
    else if (problem !== error) this.log.warn({ operation }, `Storage is unavailable: ${(error as Error).message}`);
    // Half an answer must not look like a whole one.
    if (response.headersSent) response.destroy();
    else sendProblem(response, problem);
    this.answered(operation, response, startedAt, problem.code);
  }
}
