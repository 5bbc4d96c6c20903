import { Example, Extension, Get, Produces, Response, Route, Security, Tags } from '@tsoa/runtime';
import type { Health } from '../../contract/admin';
import type { ProblemDocument } from '../../contract/problem';
import { ServiceController } from '../ioc';
import { sendText } from '../send';

@Route('')
@Tags('Service')
export class StatusController extends ServiceController {
  /** @summary Check that the database works */
  @Get('health')
  @Extension('x-monitors', true)
  @Response<ProblemDocument>(503, '`storage-unavailable`: it does not.')
  async getHealth(): Promise<Health> {
    await this.services.checkHealth();
    const { level } = this.services.budget;
    return { status: 'ok', storage: level === 'ok' ? undefined : level };
  }

  /** @summary Read the Prometheus metrics */
  @Get('metrics')
  @Extension('x-monitors', true)
  @Security('bearer', ['admin'])
  @Produces('text/plain')
  @Example<string>('# TYPE referee_open_streams gauge\nreferee_open_streams 12\n')
  async getMetrics(): Promise<string> {
    return sendText(this.response, 'text/plain', await this.request.app.locals.metrics.report());
  }
}
