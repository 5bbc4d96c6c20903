import type { RequestHandler, Response } from 'express';
import { busy } from '../services/problem';
import type { Services } from '../services/services';
import { CallReader } from './callReader';
import type { Exit } from './exit';
import type { Metrics } from './metrics';
import type { Contract } from './openApi';
import type { Route } from './route';
import { jsonText, sendChunks, sendHead, sendText } from './send';

/** Turns each of tsoa's routes into a handler: read the call, run it if there is room, answer. */
export class RouteBinder {
  private readonly calls: CallReader;
  private waiting = 0;

  constructor(
    private readonly contract: Contract,
    private readonly services: Services,
    private readonly metrics: Metrics,
    private readonly exit: Exit,
    private readonly maxWaiting: number,
  ) {
    this.calls = new CallReader(contract, services.access);
  }

  handlerOf(route: Route): RequestHandler {
    const operation = this.contract.paths[route.path.replace(/:(\w+)/g, '{$1}')]?.[route.method];
    if (!operation) throw new Error(`The contract lacks ${route.method} ${route.path}. Run "npm run build".`);
    const readCall = this.calls.readerOf(route, operation, new route.controller(this.services, this.metrics));
    const status = route.status ?? 200;
    const [type] = Object.keys(operation.responses[status]?.content ?? {});
    // A monitor must be able to tell a busy service from a broken one.
    const isMonitoring = operation.tags.includes('Service');
    const weight = isMonitoring || operation['x-waits'] ? 0 : 1;

    return async (request, response) => {
      const startedAt = performance.now();
      try {
        const call = await readCall(request);
        if (this.waiting >= this.maxWaiting && !isMonitoring) throw busy('The service has too much work waiting.');
        this.waiting += weight;
        try {
          const result = await call();
          if (!response.headersSent) await send(response, route, status, type, result);
        } finally {
          this.waiting -= weight;
        }
        this.exit.answered(operation.operationId, response, startedAt);
      } catch (error) {
        this.exit.failed(operation.operationId, response, startedAt, error);
      }
    };
  }
}

function send(
  response: Response,
  route: Route,
  status: number,
  type: string | undefined,
  result: unknown,
): void | Promise<void> {
  if (type === undefined) {
    sendHead(response, status);
    return void response.end();
  }
  if (typeof result === 'string') return sendText(response, status, type, result);
  if (Symbol.asyncIterator in (result as object)) return sendChunks(response, type, result as AsyncIterable<string>);
  const location = status === 200 ? [] : ['Location', `${route.path}/${(result as { id: string }).id}`];
  return sendText(response, status, type, jsonText(result), ...location);
}
