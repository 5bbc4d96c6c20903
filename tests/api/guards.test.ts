import { TIMEOUTS } from '../../src/http/timeouts';
import { range } from '../../src/rules/lists';
import { useApi } from '../support/api';
import { outcome } from '../support/client';
import { rawConnection, rawExchange } from '../support/rawHttp';
import { until } from '../support/until';

const forwardedFor = (address: string) => ({ headers: { 'X-Forwarded-For': address } });

describe('behind a trusted proxy', () => {
  const api = useApi({ rateLimit: 2, trustProxy: '1' });

  test('each address has its own limit, which a forged earlier hop does not reset', async () => {
    for (const hop of range(2))
      expect((await api.get('/health', forwardedFor(`192.0.2.${hop}, 198.51.100.1`))).status).toBe(200);
    const refused = await api.get('/health', forwardedFor('198.51.100.1'));
    expect([outcome(refused), Number(refused.headers['retry-after']) > 0]).toEqual(['429 rate-limited', true]);
    expect((await api.get('/health', forwardedFor('198.51.100.2'))).status).toBe(200);
  });

  test('a preflight is not limited, so that a page can read the refusal that follows', async () => {
    const preflight = () => fetch(`${api.url}/v1/dice`, { method: 'OPTIONS', ...forwardedFor('198.51.100.3') });
    for (let count = 0; count < 3; count++) expect((await preflight()).status).toBe(204);
  });

  test('direct loopback is not limited', async () => {
    expect(await Promise.all(range(5).map(async () => (await api.get('/health')).status))).toEqual(Array(5).fill(200));
  });
});

describe('with no trusted proxy', () => {
  const api = useApi({ rateLimit: 1, maxWaiting: 3 });

  test('X-Forwarded-For cannot dodge the limit', async () => {
    await api.get('/health', forwardedFor('192.0.2.1'));
    expect(outcome(await api.get('/health', forwardedFor('192.0.2.2')))).toBe('429 rate-limited');
  });

  test('work past the bound is turned away, and changes nothing', async () => {
    const die = await api.create('dice', {});
    // Pipelined, so that all ten arrive before the first is answered.
    const { socket, received } = await rawConnection(api.url);
    socket.write(
      `POST ${die.path}/rolls HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(10) + 'GET /health HTTP/1.1\r\nHost: x\r\n\r\n',
    );
    await until(() => received().match(/HTTP\/1.1 /g)?.length === 11);
    socket.destroy();
    expect(received().match(/Retry-After: 1.*?"code":"busy"/gs)).toHaveLength(7);
    expect(received()).toMatch(/"status":"ok"}\n$/);
    expect((await api.get(die.path)).body.version).toBe(3);
  });

  test.each(['/health', '/docs/', '/nothing'])('%s has security headers', async (path) => {
    const { headers } = await fetch(api.url + path);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('content-security-policy')).toContain('frame-ancestors');
    expect(headers.get('x-powered-by')).toBeNull();
  });
});

describe('in a crowd', () => {
  const api = useApi();

  test('moves are played in the order in which they came', async () => {
    const die = await api.create('dice', {});
    const { socket, received } = await rawConnection(api.url);
    socket.write(`POST ${die.path}/rolls HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(20));
    const versions = () => [...received().matchAll(/"game":"die","version":(\d+)/g)].map((match) => Number(match[1]));
    await until(() => versions().length === 20);
    socket.destroy();
    expect(versions()).toEqual(range(20).map((index) => index + 1));
  });
});

describe('with little patience', () => {
  beforeAll(() => void jest.replaceProperty(TIMEOUTS, 'headers', 200));
  afterAll(() => void jest.restoreAllMocks());
  const api = useApi();

  test('a request that never finishes arriving is timed out', async () => {
    expect(await rawExchange(api.url, 'GET /health HTTP/1.1\r\n')).toContain('"code":"request-timeout"');
  });
});
