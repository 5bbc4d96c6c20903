import pino from 'pino';
import request from 'supertest';
import { createApp } from '../../src/http/app';
import { AccessControl } from '../../src/services/accessControl';
import type { Services } from '../../src/services/services';
import { operations } from '../support/contract';

/** Services that check nothing and note every call, so that only the decorators stand in a stranger's way. */
const calls: string[] = [];
const stub = (service: string) =>
  new Proxy(
    {},
    {
      get: (_, method: string) => async () => {
        calls.push(`${service}.${method}`);
        return { id: 'id', async *[Symbol.asyncIterator]() {} };
      },
    },
  );
const services = new Proxy({ access: new AccessControl('right') } as Services, {
  get: (real, name: string) =>
    name === 'access' ? real.access : name === 'checkHealth' ? () => undefined : stub(name),
});
const app = createApp(services, pino({ enabled: false }), { rateLimit: 0, maxWaiting: 10 });

async function call({ method, path, parameters, requestBody }: (typeof operations)[number], token?: string) {
  const filters = parameters.filter(({ name }) => name === 'label').map(({ name }) => [name, 'lab']);
  const pending = request(app)[method](path.replace(/{\w+}/g, 'id')).query(Object.fromEntries(filters));
  if (token) pending.auth(token, { type: 'bearer' });
  calls.length = 0;
  const { status, body } = await pending.send(requestBody?.content['application/json']?.example as object);
  return {
    status,
    code: body.code,
    changes: calls.filter((name) => name !== 'handIns.requireOpen'),
  };
}

const isClosed = ({ security }: (typeof operations)[number]) =>
  security.length > 0 && security.every((schemes) => Object.keys(schemes).length > 0);

test('the admin operations are among the closed', () => {
  expect(operations.filter(isClosed).map(({ operationId }) => operationId)).toEqual(
    expect.arrayContaining([
      'listGames',
      'exportGames',
      'eraseGames',
      'newTournament',
      'deleteTournament',
      'getMetrics',
    ]),
  );
});

test.each(operations.filter(isClosed))('$operationId is closed by its decorator alone', async (operation) => {
  expect(await call(operation)).toEqual({ status: 401, code: 'token-required', changes: [] });
  expect(await call(operation, 'wrong')).toEqual({ status: 401, code: 'bad-token', changes: [] });
  expect((await call(operation, 'right')).status).not.toBe(401);
});

test.each(operations.filter((operation) => !isClosed(operation)))(
  "$operationId leaves any token to its service's judgement",
  async (operation) => {
    for (const token of [undefined, 'wrong']) expect((await call(operation, token)).status).not.toBe(401);
  },
);
