// The addresses of LTI 1.3. They are outside the contract: the standard gives their fields, and browsers read their answers.
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import type { Logger } from 'pino';
import { LAUNCH_PAGE_POLICY, LaunchRefusal } from '../services/lti/launchRefusal';
import { asProblem } from '../services/problem';
import { LANGUAGES, type Language } from '../support/language';
import { withBody } from './request/readBody';
import { sendText } from './send';

const FORM_BYTES = 64 * 1024;

export function ownAddress({ app, protocol, host }: Request): string {
  return app.locals.publicUrl ?? `${protocol}://${host}`;
}

export function launches(log: Logger): Router {
  const router = express.Router();
  const login: RequestHandler = async (request, response) => {
    const fields = await fieldsOf(request, response, 'ltiLogin');
    response.redirect(await request.app.locals.services.launches.login(fields, ownAddress(request)));
  };
  router.route('/login').get(login).post(login);

  router.all('/launch', async (request, response) => {
    const fields = await fieldsOf(request, response, 'ltiLaunch');
    const client = ipKeyGenerator(request.ip ?? '');
    const path = await request.app.locals.services.launches.launch(request.method === 'POST' ? fields : {}, client);
    response.redirect(303, `..${path}`);
  });

  router.get('/register', async (request, response) => {
    const fields = await fieldsOf(request, response, 'ltiRegister');
    sendPage(response, await request.app.locals.services.platforms.registerByLink(fields, ownAddress(request)));
  });

  router.get('/jwks', async (request, response, next) => {
    const keys = await request.app.locals.services.platforms.publicKeys();
    if (keys) response.json(keys);
    else next();
  });
  return router.use(answerWithPage(log));
}

/** A launch names its platform in the page's address. */
export const allowPlatformsFrame: RequestHandler = async ({ app, query: { platform } }, response, next) => {
  const origins = typeof platform === 'string' ? await app.locals.services.platforms.framers(platform) : [];
  if (origins.length > 0) {
    const policy = String(response.getHeader('Content-Security-Policy'));
    response.setHeader('Content-Security-Policy', policy.replace(/frame-ancestors [^;]*/, `$& ${origins.join(' ')}`));
    response.removeHeader('X-Frame-Options');
  }
  next();
};

async function fieldsOf(request: Request, response: Response, operationId: string): Promise<unknown> {
  response.locals.operationId = operationId;
  if (request.method !== 'POST') return request.query;
  return withBody(request, response, FORM_BYTES, (bytes) => Object.fromEntries(new URLSearchParams(String(bytes))));
}

function answerWithPage(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const { status, code, message: cause } = asProblem(error);
    if (code === 'internal-error') log.error({ err: error }, 'Unexpected fault');
    const refusal = error instanceof LaunchRefusal ? error : new LaunchRefusal(status, 'launch.trouble', { cause });
    response.locals.problemCode = error instanceof LaunchRefusal ? error.reason : code;
    sendPage(response.status(status), refusal.page((request.acceptsLanguages(...LANGUAGES) || 'en') as Language));
  };
}

function sendPage(response: Response, page: string): void {
  sendText(response, 'text/html', page, { 'Content-Security-Policy': LAUNCH_PAGE_POLICY });
}
