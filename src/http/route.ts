import type { Services } from '../services/services';
import type { Metrics } from './metrics';

export abstract class ServiceController {
  constructor(
    protected readonly services: Services,
    protected readonly metrics: Metrics,
  ) {}
}

/** One controller method, as tsoa lists it in the generated routes. */
export interface Route {
  readonly method: 'get' | 'post' | 'delete';
  /** In Express's syntax. */
  readonly path: string;
  readonly controller: new (services: Services, metrics: Metrics) => ServiceController;
  readonly action: string;
  readonly status: number | undefined;
  /** A `request-prop` is the bearer token. */
  readonly parameters: readonly {
    readonly in: 'path' | 'query' | 'header' | 'body' | 'request' | 'request-prop';
    readonly name: string;
  }[];
}

/** Lets a controller answer in chunks of text, while tsoa documents the whole that they add up to. */
export function streamed<Whole>(chunks: Promise<AsyncIterable<string>>): Promise<Whole> {
  return chunks as Promise<Whole>;
}

export function methodOf(controller: ServiceController, name: string): (...args: unknown[]) => unknown {
  const method = Reflect.get(controller, name) as (...args: unknown[]) => unknown;
  return method.bind(controller);
}
