import { Controller, type IocContainerFactory } from '@tsoa/runtime';
import type { Request, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { LRUCache } from 'lru-cache';
import type { Services } from '../services/services';

const clientsByAddress = new LRUCache<string, string>({ max: 1000, memoMethod: (ip) => ipKeyGenerator(ip) });

export class ServiceController extends Controller {
  protected readonly services: Services;
  /** For answers that are not JSON, as tsoa sends no others. */
  protected readonly response: Response;

  constructor(protected readonly request: Request) {
    super();
    this.services = request.app.locals.services;
    this.response = request.res as Response;
  }

  /** The address that counts for the limits, as it does for the rate limit. */
  protected get client(): string {
    return clientsByAddress.memo(this.request.ip ?? '');
  }

  protected async located<Created extends { id: string }>(creation: Promise<Created>): Promise<Created> {
    const created = await creation;
    this.setHeader('Location', `${(this.request.route as { path: string }).path}/${created.id}`);
    return created;
  }
}

/** tsoa asks this for a controller, once for each request. */
export const iocContainer: IocContainerFactory<Request> = (request) => ({
  get: <Wanted>(type: unknown) => new (type as new (request: Request) => Wanted)(request),
});
