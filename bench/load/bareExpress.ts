// An Express route that answers with the given view and stores nothing: as Express comes, or with the
// referee's own server tuning if the second argument is "tuned".
import type { AddressInfo } from 'node:net';
import express from 'express';
import { listen } from '../../src/http/server';

const view: unknown = JSON.parse(process.argv[2] ?? '');
const app = express();
app.post(['/v1/pig-games', '/v1/pig-games/:id/:action'], (_request, response) => void response.json(view));

if (process.argv[3] === 'tuned') {
  void listen(app.disable('etag'), '127.0.0.1', 0).then(({ url }) => console.error(`Listening at ${url}/`));
} else {
  const server = app.listen(0, '127.0.0.1', () => {
    console.error(`Listening at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
  // Its clients stay while the other contenders play.
  server.keepAliveTimeout = 60_000;
}
