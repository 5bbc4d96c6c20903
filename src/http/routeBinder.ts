import type { Request, RequestHandler, Response } from 'express';
import { busy, Problem } from '../services/problem';
import type { Services } from '../services/services';
import type { Exit } from './exit';
import type { Metrics } from './metrics';
import type { Contract, Operation } from './openApi';
import { parseBody } from './parseBody';
import { LARGE_BODY_BYTES, parseLargeBody } from './parseLargeBody';
import { parseQuery } from './parseQuery';
import { declaredLength, readBody } from './readBody';
import { RequestValidator } from './requestValidator';
import type { Route } from './route';
import { sendChunks, sendHead, sendText } from './send';

const DEFAULT_BODY_LIMIT = 256 * 1024;

type ArgumentReader = (request: Request) => Promise<unknown[]>;
type Method = (...args: unknown[]) => unknown;

/** Turns each of tsoa's routes into a handler: parse, check against the contract, call the controller, answer. */
export class RouteBinder {
  private readonly validator: RequestValidator;
  private waiting = 0;

  constructor(
    private readonly contract: Contract,
    private readonly services: Services,
    private readonly metrics: Metrics,
    private readonly exit: Exit,
    private readonly maxWaiting: number,
  ) {
    this.validator = new RequestValidator(contract);
  }

  handlerOf(route: Route): RequestHandler {
    const operation = this.contract.paths[route.path.replace(/:(\w+)/g, '{$1}')]?.[route.method];
    if (!operation) throw new Error(`The contract lacks ${route.method} ${route.path}. Run "npm run build".`);
    const controller = new route.controller(this.services, this.metrics);
    const method = (controller as unknown as Record<string, Method>)[route.action] as Method;
    const readArguments = this.argumentReader(route, operation);
    const status = route.status ?? 200;
    const [type] = Object.keys(operation.responses[status]?.content ?? {});
    const weight = operation['x-waits'] ? 0 : 1;

    return async (request, response) => {
      const startedAt = performance.now();
      try {
        const args = await readArguments(request);
        if (this.waiting >= this.maxWaiting) throw busy('The service has too much work waiting.');
        this.waiting += weight;
        try {
          const result = await method.apply(controller, args);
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

  private argumentReader(route: Route, operation: Operation): ArgumentReader {
    const declared = operation.parameters.filter((parameter) => parameter.in !== 'path');
    const headers = declared.filter((parameter) => parameter.in === 'header');
    // A plain read tolerates a cache-busting query.
    const ignoresQuery = route.method === 'get' && declared.length === 0;
    const checkParameters = this.validator.parameters(declared);
    const checkBody = this.validator.body(operation);
    const bodyLimit = operation['x-max-body-bytes'] ?? DEFAULT_BODY_LIMIT;
    const isAdminOnly = operation.security.length === 1;

    return async (request) => {
      let body: unknown = {};
      const length = declaredLength(request);
      if (checkBody && length !== 0) {
        // A stranger must not make the service hold and parse megabytes only to be turned away.
        const isLarge = length === undefined || (length > DEFAULT_BODY_LIMIT && length <= bodyLimit);
        if (isAdminOnly && isLarge) this.services.access.requireAdmin(tokenOf(request));
        const bytes = await readBody(request, bodyLimit);
        body =
          bytes.length > LARGE_BODY_BYTES
            ? await parseLargeBody(bytes, request.headers)
            : parseBody(bytes, request.headers);
      }
      const values = ignoresQuery ? {} : parseQuery(request.url, declared);
      for (const { name } of headers) {
        if (name in values) throw new Problem('invalid-request', `${name} is a header, not a query parameter.`);
        const value = request.headers[name.toLowerCase()];
        if (value !== undefined) values[name] = value;
      }
      checkParameters(values);
      checkBody?.(body);

      return route.parameters.map((parameter) => {
        if (parameter.in === 'body') return body;
        if (parameter.in === 'path') return request.params[parameter.name];
        if (parameter.in === 'request-prop') return tokenOf(request);
        return parameter.in === 'request' ? request : values[parameter.name];
      });
    };
  }
}

/** A header of another scheme is passed on whole, to be refused as a bad token where one matters. */
function tokenOf({ headers: { authorization } }: Request): string | undefined {
  return authorization ? authorization.replace(/^bearer\s+/i, '') : undefined;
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
  return sendText(response, status, type, JSON.stringify(result), ...location);
}
