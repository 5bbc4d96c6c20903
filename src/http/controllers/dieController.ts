import { Body, Get, Header, Path, Post, RequestProp, Response, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { DieView, NewDie } from '../../contract/dice';
import type { ActionRequest } from '../../contract/game';
import { ServiceController } from '../ioc';

@Route('v1/dice')
@Tags('Die')
export class DieController extends ServiceController {
  /**
   * It has no value until it is rolled.
   * @summary Create a die
   */
  @Post()
  @SuccessResponse(201, 'Created')
  newDie(
    @Body() body?: NewDie,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<DieView> {
    return this.located(this.services.die.newDie(body ?? {}, { token, key, client: this.client }));
  }

  /**
   * Each value from 1 to `sides` is equally likely.
   * @summary Roll the die
   */
  @Post('{id}/rolls')
  @Response(409, '`script-exhausted`, `stale-version` or `game-too-long`.')
  rollDie(
    @Path() id: string,
    @Body() body?: ActionRequest,
    @RequestProp() token?: string,
    @Header('Idempotency-Key') key?: string,
  ): Promise<DieView> {
    return this.services.die.rollDie({ id, token, key, client: this.client, ...body });
  }

  /** @summary Read the die */
  @Get('{id}')
  getDie(@Path() id: string, @RequestProp() token?: string): Promise<DieView> {
    return this.services.die.get({ id, token });
  }
}
