import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { RegisterRoutes } from '../generated/routes';
import { erasureFilter } from '../services/adminService';
import type { Services } from '../services/services';
import { messageOf, UserError } from '../support/userError';
import { readToken } from './authentication';
import { answerErrors, refuseMethod, refuseRoute } from './errors';
import { limitRate, WorkLimit } from './limits';
import { Metrics } from './metrics';
import { contract, operations } from './openApi';
import { pages } from './pages';
import { holdToContract } from './request/holdToContract';
import { uploads } from './request/readUpload';
import { logRequests } from './requestLog';
import { sendJson, setApiHeaders } from './send';

export interface HttpSettings {
  /** Requests a minute from one address; 0 is no limit. */
  readonly rateLimit: number;
  /** A number of proxies, or their addresses. */
  readonly trustProxy?: string;
  readonly maxWaiting: number;
}

/** The API has no cookies, so any page may call it. */
const CORS = { methods: 'GET, POST, DELETE', exposedHeaders: 'Location, Retry-After', maxAge: 7200 };

export function createApp(services: Services, log: Logger, settings: HttpSettings): Express {
  const metrics = new Metrics(services);
  const work = new WorkLimit(settings.maxWaiting);

  const app = express().disable('x-powered-by');
  Object.assign(app.locals, { services, metrics });
  app.response.json = sendJson;
  if (settings.trustProxy !== undefined) trustProxy(app, settings.trustProxy);
  app.use(setApiHeaders, cors(CORS), logRequests(log, metrics), readToken);
  if (settings.rateLimit > 0) app.use(limitRate(settings.rateLimit));

  // tsoa's routes begin with the token, so all that the documented order of errors puts earlier goes in front.
  for (const operation of operations) {
    app[operation.method](routeOf(operation.path), holdToContract(operation), work.limit(operation));
  }
  app.delete('/v1/games', checkErasure);
  app.delete('/v1/pig/tournaments/:id', findTournament);
  app.post('/v1/hand-ins', requireHandIns);
  RegisterRoutes(app, { multer: uploads });

  for (const [path, methods] of Object.entries(contract.paths))
    app.all(routeOf(path), refuseMethod(Object.keys(methods)));
  app.use(pages());
  app.all(['/', '/docs', '/openapi.json'], refuseMethod(['get']));
  return app.use(refuseRoute, answerErrors(log));
}

function routeOf(path: string): string {
  return path.replace(/{(\w+)}/g, ':$1');
}

const checkErasure: RequestHandler = ({ query }, _response, next) => {
  erasureFilter(query);
  next();
};

const findTournament: RequestHandler<{ id: string }> = async ({ app, params }, _response, next) => {
  await app.locals.services.tournaments.get(params.id);
  next();
};

const requireHandIns: RequestHandler = ({ app }, _response, next) => {
  app.locals.services.handIns.requireOpen();
  next();
};

function trustProxy(app: Express, setting: string): void {
  try {
    app.set('trust proxy', /^\d+$/.test(setting) ? Number(setting) : setting);
  } catch (error) {
    throw new UserError(
      `--trust-proxy must be a number of proxies or a list of their addresses (${messageOf(error)}).`,
    );
  }
}
