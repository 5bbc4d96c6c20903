import type { Actor } from '../services/accessControl';
import type { Services } from '../services/services';
import type { Metrics } from './metrics';

declare module 'express-serve-static-core' {
  interface Request {
    token?: string;
    /** In the assignment that the path names. */
    actor?: Actor;
  }

  interface Locals {
    /** Of the app. */
    services: Services;
    metrics: Metrics;
    publicUrl?: string;
    /** Of a response, for the log. */
    operationId?: string;
    problemCode?: string;
  }
}
