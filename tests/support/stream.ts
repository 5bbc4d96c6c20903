import { get, type IncomingMessage } from 'node:http';
import { until } from './until';

/** An open event stream, and what it has received so far. */
export async function openStream(url: string, gameId: string, headers: Record<string, string> = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(`${url}/v1/games/${gameId}/stream`, { headers, agent: false }, resolve).on('error', reject),
  );
  const stream = {
    response,
    text: '',
    closed: new Promise((resolve) => response.on('close', resolve)),
    events: () => Array.from(stream.text.matchAll(/^id: \d+\ndata: (.*)\n\n/gm), ([, data]) => JSON.parse(data!)),
    seqs: () => stream.events().map((event) => event.seq),
    reached: (seq: number) => until(() => stream.seqs().includes(seq)),
    close: () => response.destroy(),
  };
  response
    .setEncoding('utf8')
    .on('data', (chunk) => (stream.text += chunk))
    .on('error', () => undefined);
  return stream;
}
