import { Example, Get, Produces, RequestProp, Response, Route, Security, Tags } from '@tsoa/runtime';
import type { Health } from '../../contract/admin';
import type { ProblemDocument } from '../../contract/problem';
import { ServiceController } from '../route';

@Route('')
@Tags('Service')
export class StatusController extends ServiceController {
  /** @summary Check that the database works */
  @Get('health')
  @Response<ProblemDocument>(503, '`storage-unavailable`: it does not.')
  async getHealth(): Promise<Health> {
    await this.services.checkHealth();
    return { status: 'ok' };
  }

  /** @summary Read the Prometheus metrics */
  @Get('metrics')
  @Security('bearer')
  @Produces('text/plain')
  @Example<string>('# TYPE referee_open_streams gauge\nreferee_open_streams 12\n')
  getMetrics(@RequestProp() token?: string): Promise<string> {
    return this.metrics.report(token);
  }
}
