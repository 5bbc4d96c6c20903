// Sends one of the costly requests to a service on loopback, again as soon as it is answered, for a minute at most.
import { request, type IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { COSTLY_REQUESTS } from './costlyRequests';

async function main(url = '', name = ''): Promise<void> {
  const costly = await COSTLY_REQUESTS[name]?.(url);
  if (!costly) throw new Error(`There is no request "${name}".`);
  const options = {
    host: '127.0.0.1',
    port: new URL(url).port,
    path: costly.path,
    method: costly.body ? 'POST' : 'GET',
  };
  const body = costly.body && Buffer.from(costly.body);
  for (let count = 0, end = Date.now() + 60_000; Date.now() < end; count++) {
    const answer = await new Promise<IncomingMessage>((resolve) => request(options, resolve).end(body));
    await finished(answer.resume());
    if (answer.statusCode !== costly.status) throw new Error(`The answer was ${answer.statusCode}.`);
    if (count === 0) console.error(`Looping at ${url}/`);
  }
}

void main(process.argv[2], process.argv[3]);
