import type { Express, RequestHandler, Router } from 'express';
import { RegisterRoutes } from '../generated/routes';
import type { WorkLimit } from './limits';
import { operations } from './openApi';
import { holdToContract } from './request/holdToContract';
import { uploads } from './request/readUpload';
import { setApiHeaders } from './send';

export function routeOf(path: string): string {
  return path.replace(/{(\w+)}/g, ':$1');
}

/**
 * Adds tsoa's routes. They begin with the token, so all that the documented order of errors puts earlier goes in
 * front. It goes on the same route, as Express tries routes one by one and a second list took 6% of a move.
 */
export function addOperations(app: Express, work: WorkLimit): void {
  const add =
    (method: string) =>
    (route: string, ...tsoaHandlers: RequestHandler[]): void => {
      const operation = operations.find((each) => each.method === method && routeOf(each.path) === route);
      if (!operation) throw new Error(`${method} ${route} is not in the contract.`);
      const inFront = [holdToContract(operation), work.limit(operation)];
      // An answer with a body gets them as it is sent.
      if (operation.responses[204]) inFront.push(setApiHeaders);
      app[operation.method](route, inFront, tsoaHandlers);
    };
  const router = { get: add('get'), post: add('post'), put: add('put'), delete: add('delete') };
  RegisterRoutes(router as unknown as Router, { multer: uploads });
}
