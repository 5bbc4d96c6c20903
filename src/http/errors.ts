import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { asProblem, Problem } from '../services/problem';
import { sendProblem } from './send';

export function refuseMethod(methods: readonly string[]): RequestHandler {
  const allowed = methods.map((method) => method.toUpperCase());
  return (request, response) => {
    response.setHeader('Allow', allowed.join(', '));
    throw new Problem('method-not-allowed', `This route takes ${allowed.join(' or ')}, not ${request.method}.`);
  };
}

export const refuseRoute: RequestHandler = (request) => {
  throw routeNotFound(request);
};

/** The one place that answers an error. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, _next) => {
    const operation = response.locals.operationId;
    // Express and its file server refuse some URLs themselves, such as one with a stray "%".
    const isUrlFault = !operation && !(error instanceof Problem) && (error.status ?? 500) < 500;
    const problem = isUrlFault ? routeNotFound(request) : asProblem(error);
    if (problem.code === 'internal-error') log.error({ operation, err: error }, 'Unexpected fault');
    else if (problem !== error && !isUrlFault) log.warn({ operation }, `Storage is unavailable: ${error.message}`);
    response.locals.problemCode = problem.code;
    // Half an answer must not look like a whole one.
    if (response.headersSent) response.destroy();
    else sendProblem(response, problem);
  };
}

function routeNotFound({ method, path }: Request): Problem {
  const hint = path.includes('//')
    ? 'Is an id missing between two slashes?'
    : 'The games are under /v1, and /docs lists every route.';
  return new Problem('route-not-found', `There is no route ${method} ${path.slice(0, 200)}. ${hint}`);
}
