import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { ROUTES } from '../generated/routes';
import { Problem } from '../services/problem';
import type { Services } from '../services/services';
import { messageOf, UserError } from '../support/userError';
import { Exit } from './exit';
import { Metrics } from './metrics';
import { readContract } from './openApi';
import { pages } from './pages';
import { limitRate } from './rateLimit';
import { RouteBinder } from './routeBinder';
import { sendHead } from './send';

export interface HttpSettings {
  /** Requests a minute from one address; 0 is no limit. */
  readonly rateLimit: number;
  /** A number of proxies, or their addresses. */
  readonly trustProxy?: string;
  readonly maxWaiting: number;
}

export function createApp(services: Services, log: Logger, settings: HttpSettings): Express {
  const contract = readContract();
  const metrics = new Metrics(services);
  const exit = new Exit(log, metrics);
  const binder = new RouteBinder(contract, services, metrics, exit, settings.maxWaiting);

  const app = express().disable('x-powered-by');
  if (settings.trustProxy !== undefined) trustProxy(app, settings.trustProxy);
  app.use(answerPreflight);
  if (settings.rateLimit > 0) app.use(limitRate(settings.rateLimit));

  const methodsByPath = new Map<string, string[]>();
  for (const route of ROUTES) {
    app[route.method](route.path, binder.handlerOf(route));
    methodsByPath.set(route.path, [...(methodsByPath.get(route.path) ?? []), route.method.toUpperCase()]);
  }
  for (const [path, methods] of methodsByPath) app.all(path, refuseMethod(methods));

  app.use(pages(contract));
  app.all(['/', '/docs', '/openapi.json'], refuseMethod(['GET']));
  app.use((request) => {
    throw routeNotFound(request.method, request.path);
  });
  app.use(((error: unknown, request, response, _next) => {
    // Express and its file server refuse some URLs themselves, such as one with a stray "%".
    const isUrlFault = !(error instanceof Problem) && ((error as { status?: number }).status ?? 500) < 500;
    exit.failed('none', response, performance.now(), isUrlFault ? routeNotFound(request.method, request.path) : error);
  }) satisfies ErrorRequestHandler);
  return app;
}

function trustProxy(app: Express, setting: string): void {
  try {
    app.set('trust proxy', /^\d+$/.test(setting) ? Number(setting) : setting);
  } catch (error) {
    throw new UserError(
      `--trust-proxy must be a number of proxies or a list of their addresses (${messageOf(error)}).`,
    );
  }
}

const answerPreflight: RequestHandler = (request, response, next) => {
  if (request.method !== 'OPTIONS') return next();
  response.set({
    'Access-Control-Allow-Methods': 'GET, POST, DELETE',
    'Access-Control-Allow-Headers':
      request.get('Access-Control-Request-Headers') ?? 'Authorization, Content-Type, Idempotency-Key',
    'Access-Control-Max-Age': '7200',
  });
  sendHead(response, 204);
  response.end();
};

function refuseMethod(allowed: readonly string[]): RequestHandler {
  return (request, response) => {
    response.setHeader('Allow', allowed.join(', '));
    throw new Problem('method-not-allowed', `This route takes ${allowed.join(' or ')}, not ${request.method}.`);
  };
}

function routeNotFound(method: string, path: string): Problem {
  const hint = path.includes('//')
    ? 'Is an id missing between two slashes?'
    : 'The games are under /v1, and /docs lists every route.';
  return new Problem('route-not-found', `There is no route ${method} ${path.slice(0, 200)}. ${hint}`);
}
