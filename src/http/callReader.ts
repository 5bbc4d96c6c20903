import type { Request } from 'express';
import type { AccessControl } from '../services/accessControl';
import { invalidField } from '../services/problem';
import { OffThread } from './offThread/offThread';
import type { Contract, Operation } from './openApi';
import { parseBody } from './parseBody';
import { parseQuery } from './parseQuery';
import { declaredLength, readBody } from './readBody';
import { RequestValidator } from './requestValidator';
import { methodOf, type Route, type ServiceController } from './route';

const SMALL_BODY_BYTES = 256 * 1024;

/** The controller's method with its arguments, ready to run. */
export type Call = () => unknown;

/** Reads a request, and holds it to the contract. */
export class CallReader {
  private readonly validator: RequestValidator;
  private readonly offThread = new OffThread();

  constructor(
    contract: Contract,
    private readonly access: AccessControl,
  ) {
    this.validator = new RequestValidator(contract);
  }

  readerOf(route: Route, operation: Operation, controller: ServiceController): (request: Request) => Promise<Call> {
    const method = methodOf(controller, route.action);
    const readParameters = this.parameterReader(route, operation);
    const checkBody = this.validator.body(operation);
    const bodyLimit = operation['x-max-body-bytes'] ?? SMALL_BODY_BYTES;
    const isAdminOnly = operation.security.length === 1;
    const isCheck = operation.tags.includes('Grading');

    return async (request) => {
      let body: unknown = {};
      const { headers } = request;
      const length = declaredLength(request);
      if (checkBody && length !== 0) {
        // A stranger must not make the service hold and parse megabytes only to be turned away.
        const mayBeLarge = length === undefined || (length > SMALL_BODY_BYTES && length <= bodyLimit);
        if (isAdminOnly && mayBeLarge) this.access.requireAdmin(tokenOf(request));
        const bytes = await readBody(request, bodyLimit);
        const isLarge = bytes.length > SMALL_BODY_BYTES;
        if (isLarge && isCheck) {
          readParameters(request);
          return () => this.offThread.check(operation.operationId, { bytes, headers });
        }
        body = isLarge ? await this.offThread.parse({ bytes, headers }) : parseBody(bytes, headers);
      }
      const values = readParameters(request);
      checkBody?.(body);

      const args = route.parameters.map((parameter) => {
        if (parameter.in === 'body') return body;
        if (parameter.in === 'path') return request.params[parameter.name];
        if (parameter.in === 'request-prop') return tokenOf(request);
        return parameter.in === 'request' ? request : values[parameter.name];
      });
      return () => method(...args);
    };
  }

  /** The query's and the headers' values, by name. */
  private parameterReader(route: Route, operation: Operation): (request: Request) => Record<string, unknown> {
    const declared = operation.parameters.filter((parameter) => parameter.in !== 'path');
    // A plain read tolerates a cache-busting query.
    if (route.method === 'get' && declared.length === 0) return () => ({});
    const headers = declared.filter((parameter) => parameter.in === 'header');
    const check = this.validator.parameters(declared);
    return (request) => {
      const values = parseQuery(request.url, declared);
      for (const { name } of headers) {
        if (name in values) throw invalidField(name, 'is a header, not a query parameter');
        const value = request.headers[name.toLowerCase()];
        if (value !== undefined) values[name] = value;
      }
      check(values);
      return values;
    };
  }
}

/** A header of another scheme is passed on whole, to be refused as a bad token where one matters. */
function tokenOf({ headers: { authorization } }: Request): string | undefined {
  return authorization ? authorization.replace(/^bearer\s+/i, '') : undefined;
}
