import { followEvents, SILENCE_LIMIT_MS } from '../../src/web/api/eventStream';
import { send } from '../../src/web/api/request';

let fetchMock: jest.SpyInstance;
beforeEach(() => {
  jest.useFakeTimers();
  fetchMock = jest.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('No network'));
});
afterEach(() => {
  jest.useRealTimers();
  fetchMock.mockRestore();
});

describe('the stream', () => {
  const message = (seq: number, text = '') => `id: ${seq}\ndata: ${JSON.stringify({ seq, text })}\n\n`;

  /** Follows a game over lines that the test writes to. */
  function follow() {
    let line: ReadableStreamDefaultController;
    fetchMock.mockImplementation(async (_url, { signal }) => {
      const body = new ReadableStream({ start: (controller) => void (line = controller) });
      signal.onabort = () => line.error(signal.reason);
      return new Response(body);
    });
    const events: any[] = [];
    const connections: string[] = [];
    const stop = new AbortController();
    const listener = {
      lastSeq: () => events.length,
      onEvent: (event: object) => events.push(event),
      onConnection: (connection: string) => connections.push(connection),
    };
    return {
      events,
      connections,
      stop,
      done: followEvents('stream', listener, stop.signal),
      close: () => line.close(),
      async write(data: string | Uint8Array) {
        line.enqueue(Buffer.from(data));
        await jest.advanceTimersByTimeAsync(0);
      },
    };
  }

  test('is read however it is cut into pieces, up to its end', async () => {
    const stream = follow();
    const text = `retry: 1000\n\n${message(1, 'Łukasz\u2028')}: heartbeat\n\n${message(2)}`;
    for (const byte of Buffer.from(text)) await stream.write(Uint8Array.of(byte));
    await stream.write('event: end\ndata: {"reason":"finished"}\n\n');
    await stream.done;
    expect(stream.events.map((event) => event.text)).toEqual(['Łukasz\u2028', '']);
    expect(stream.connections).toEqual(['live', 'finished']);
  });

  test('stays live on heartbeats, and is lost without them', async () => {
    const stream = follow();
    for (let beat = 0; beat < 6; beat++) {
      await jest.advanceTimersByTimeAsync(10_000);
      await stream.write(': heartbeat\n\n');
    }
    expect(stream.connections).toEqual(['live']);
    await jest.advanceTimersByTimeAsync(SILENCE_LIMIT_MS);
    expect(stream.connections).toEqual(['live', 'lost']);
  });

  test('resumes after the last whole event when it closes with no end', async () => {
    const stream = follow();
    await stream.write(message(1) + message(2).slice(0, 15));
    stream.close();
    await jest.advanceTimersByTimeAsync(1000);
    expect(stream.connections).toEqual(['live', 'lost', 'live']);
    expect(fetchMock.mock.calls.map(([url]) => url)).toEqual(['stream?after=0', 'stream?after=1']);
  });

  test('is finished, and not asked for again, if the service has nothing more to send', async () => {
    fetchMock.mockResolvedValueOnce(new Response(null, { status: 204 }));
    const stream = follow();
    await stream.done;
    expect(stream.connections).toEqual(['finished']);
  });

  test('reports no loss when the page itself hangs up', async () => {
    const stream = follow();
    await stream.write(message(1));
    stream.stop.abort();
    await stream.done;
    expect(stream.connections).toEqual(['live']);
  });
});

describe('a request', () => {
  async function roll() {
    const answer = send({ method: 'POST', path: 'roll', key: 'k1', body: { expectedVersion: 4 } });
    await jest.advanceTimersByTimeAsync(5000);
    return answer;
  }

  test('is repeated with the same key while the service cannot answer', async () => {
    fetchMock
      .mockRejectedValueOnce(new TypeError('No network'))
      .mockResolvedValueOnce(Response.json({ code: 'busy' }, { status: 503 }))
      .mockResolvedValueOnce(Response.json({ version: 5 }));
    expect(await roll()).toEqual({ ok: true, status: 200, body: { version: 5 } });
    expect(fetchMock.mock.calls.map(([, { headers }]) => headers['Idempotency-Key'])).toEqual(['k1', 'k1', 'k1']);
  });

  test('is not repeated once refused', async () => {
    fetchMock.mockResolvedValueOnce(Response.json({ code: 'stale-version' }, { status: 409 }));
    expect(await roll()).toMatchObject({ ok: false, status: 409 });
    expect(fetchMock).toHaveBeenCalledTimes(1);
  });

  test('gives up in the end', async () => {
    expect(await roll()).toMatchObject({ ok: false, body: { code: 'no-answer' } });
  });
});
