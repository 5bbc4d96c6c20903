import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Express } from 'express';
import { messageOf, UserError } from '../support/userError';
import { answerBrokenRequests } from './brokenRequests';
import { TIMEOUTS } from './timeouts';

/** A lecture hall connects all at once. */
const BACKLOG = 4096;

export interface Listening {
  readonly url: string;
  /** Takes no more connections, and resolves once the requests under way have been answered. */
  close(): Promise<void>;
}

export async function listen(app: Express, host: string, port: number): Promise<Listening> {
  const server = serverFor(app);
  server.on('checkExpectation', (request, response) => server.emit('request', request, response));
  answerBrokenRequests(server);
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
  } catch (error) {
    throw new UserError(whyNotListening(error, host, port));
  }
  const reachableHost = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return {
    url: `http://${isIPv6(reachableHost) ? `[${reachableHost}]` : reachableHost}:${(server.address() as AddressInfo).port}`,
    close: () => shutDown(server),
  };
}

/**
 * Express swaps the prototype of every request and response, which makes V8 drop its optimised code
 * for them. Objects that are born with Express's prototypes make the swap a no-op.
 */
function serverFor(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return createServer(
    {
      headersTimeout: TIMEOUTS.headers,
      requestTimeout: TIMEOUTS.request,
      keepAliveTimeout: TIMEOUTS.keepAlive,
      connectionsCheckingInterval: TIMEOUTS.headers / 10,
      requireHostHeader: false,
      IncomingMessage: Request,
      ServerResponse: Response as typeof ServerResponse,
    },
    app,
  );
}

async function shutDown(server: Server): Promise<void> {
  // A client that never pauses would otherwise keep its connection for good.
  server.prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), TIMEOUTS.shutdown);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

function whyNotListening(error: unknown, host: string, port: number): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on the host "${host}" (${messageOf(error)}). Try --host 127.0.0.1 or --host 0.0.0.0.`;
  }
}
