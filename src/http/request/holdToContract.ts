import type { Request, RequestHandler, Response } from 'express';
import { invalidField, Problem } from '../../services/problem';
import { RefusingPool } from '../../services/refusingPool';
import { expressAuthentication } from '../authentication';
import { jsonSchemaOf, type RoutedOperation } from '../openApi';
import * as tasks from './checkBody';
import { parseQuery } from './parseQuery';
import { declaredLength, withBody } from './readBody';
import { parameterValidator } from './requestValidator';

const SMALL_BODY_BYTES = 256 * 1024;
/** However it is made, a body of this size takes well under a millisecond to refuse. */
const CHEAP_BODY_BYTES = 2 * 1024;

const TASKS_FILE = 'http/request/checkBody.js';
// Apart, so that a new game with a long list of players never waits behind megabytes of traces.
const smallBodies = new RefusingPool<typeof tasks>(TASKS_FILE);
const largeBodies = new RefusingPool<typeof tasks>(TASKS_FILE);
/** Ends at once, to leave its memory to the tournament that follows. */
const largeAdminBodies = new RefusingPool<typeof tasks>(TASKS_FILE, 50);

/** Parses a request and checks its shape. A body that is not JSON is left to the route's own middleware. */
export function holdToContract(operation: RoutedOperation): RequestHandler {
  const { operationId, 'x-max-body-bytes': limit = SMALL_BODY_BYTES, 'x-scopes': scopes } = operation;
  const checkParameters = parameterCheck(operation);
  const takesJson = jsonSchemaOf(operation) !== undefined;
  const largePool = scopes ? largeAdminBodies : largeBodies;

  const readJson = async (request: Request, response: Response, length: number | undefined): Promise<void> => {
    // A stranger must not make the service hold and parse megabytes only to be turned away.
    const mayBeLarge = length === undefined || (length > SMALL_BODY_BYTES && length <= limit);
    if (scopes && mayBeLarge) await expressAuthentication(request, 'bearer', scopes);
    request.body = await withBody(request, response, limit, (bytes) => {
      const body = { operationId, bytes, contentType: request.headers['content-type'] };
      if (bytes.length <= CHEAP_BODY_BYTES) return tasks.checkBody(body);
      return (bytes.length <= SMALL_BODY_BYTES ? smallBodies : largePool).run('checkBody', body);
    }).catch((error: unknown) => {
      // Of two faults of shape, the parameters' comes first.
      if (error instanceof Problem && error.code === 'invalid-request') checkParameters(request);
      throw error;
    });
  };

  return async (request, response, next) => {
    response.locals.operationId = operationId;
    const length = declaredLength(request);
    // Most moves have no body.
    if (takesJson && length === 0 && !operation.requestBody?.required) request.body = {};
    else if (takesJson) await readJson(request, response, length);
    checkParameters(request);
    next();
  };
}

/** Leaves the query's values in `request.query`, in the types that the contract gives them. */
function parameterCheck({ method, parameters }: RoutedOperation): (request: Request) => void {
  const declared = parameters.filter((parameter) => parameter.in !== 'path');
  // A plain read tolerates a cache-busting query.
  if (method === 'get' && declared.length === 0) return () => undefined;
  const headers = declared.filter((parameter) => parameter.in === 'header');
  const validate = parameterValidator(declared);
  return (request) => {
    const values = parseQuery(request.url, declared);
    for (const { name } of headers) {
      if (name in values) throw invalidField(name, 'is a header, not a query parameter');
      const value = request.get(name);
      if (value !== undefined) values[name] = value;
    }
    validate(values);
    if (headers.length < declared.length) Object.defineProperty(request, 'query', { value: values });
  };
}
