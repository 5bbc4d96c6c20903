import cors from 'cors';
import express, { type Express } from 'express';
import type { Logger } from 'pino';
import type { Services } from '../services/services';
import { messageOf, UserError } from '../support/userError';
import { readToken } from './authentication';
import { answerErrors, refuseMethod, refuseRoute } from './errors';
import { launches } from './launches';
import { limitRate, WorkLimit } from './limits';
import { Metrics } from './metrics';
import { contract } from './openApi';
import { addOperations, routeOf } from './operations';
import { pages } from './pages';
import { logRequests } from './requestLog';
import { sendJson, setApiHeaders } from './send';

export interface HttpSettings {
  /** Requests a minute from one address; 0 is no limit. */
  readonly rateLimit: number;
  /** A number of proxies, or their addresses. */
  readonly trustProxy?: string;
  readonly maxWaiting: number;
  /** Where learning platforms reach the service, without a final slash. */
  readonly publicUrl?: string;
}

const PREFLIGHT = { methods: 'GET, POST, PUT, DELETE', maxAge: 7200 };

export function createApp(services: Services, log: Logger, settings: HttpSettings): Express {
  const metrics = new Metrics(services);
  const app = express().disable('x-powered-by');
  Object.assign(app.locals, { services, metrics, publicUrl: settings.publicUrl });
  app.response.json = sendJson;
  if (settings.trustProxy !== undefined) trustProxy(app, settings.trustProxy);
  app.use(logRequests(log, metrics), readToken);
  if (settings.rateLimit > 0) app.use(limitRate(settings.rateLimit));
  addOperations(app, new WorkLimit(settings.maxWaiting));

  app.use(setApiHeaders, cors(PREFLIGHT));
  // `app.all` would make a layer for each of 35 methods.
  for (const [path, methods] of Object.entries(contract.paths))
    app.route(routeOf(path)).all(refuseMethod(Object.keys(methods)));
  app.use('/lti', launches(log));
  app.use(pages());
  app.all(['/', '/docs', '/openapi.json'], refuseMethod(['get']));
  return app.use(refuseRoute, answerErrors(log));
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
