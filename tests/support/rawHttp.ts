import { once } from 'node:events';
import { connect } from 'node:net';

/** A bare connection, for what a well-behaved HTTP client will not send. */
export async function rawConnection(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  await once(socket, 'connect');
  let received = '';
  socket.on('data', (chunk) => (received += chunk));
  return {
    socket,
    received: () => received,
    closed: new Promise<string>((resolve) => socket.on('close', () => resolve(received))),
  };
}

export async function rawExchange(url: string, request: string) {
  const { socket, closed } = await rawConnection(url);
  socket.write(request);
  return closed;
}
