import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/** One keep-alive connection, lean so that the load takes little of the machine from the server. */
export class Connection {
  private received: Buffer = Buffer.alloc(0);
  private waiter: { resolve(body: unknown): void; reject(error: Error): void } | undefined;

  private constructor(private readonly socket: Socket) {
    socket.on('data', (chunk: Buffer) => this.take(chunk)).on('error', (error) => this.waiter?.reject(error));
  }

  static async open(url: string): Promise<Connection> {
    const socket = connectToLoopback(url);
    await once(socket, 'connect');
    return new Connection(socket);
  }

  /** Fails on anything but 2xx, so that no refusal is counted as a move. */
  post<Answer>(path: string, body?: object, key?: string): Promise<Answer> {
    const text = body ? JSON.stringify(body) : '';
    const headers = `Host: localhost\r\n${key ? `Idempotency-Key: ${key}\r\n` : ''}Content-Length: ${Buffer.byteLength(text)}`;
    return new Promise((resolve, reject) => {
      this.waiter = { resolve: resolve, reject };
      this.socket.write(`POST ${path} HTTP/1.1\r\n${headers}\r\n\r\n${text}`);
    });
  }

  close(): void {
    this.socket.destroy();
  }

  private take(chunk: Buffer): void {
    const received = this.received.length === 0 ? chunk : Buffer.concat([this.received, chunk]);
    const bodyStart = received.indexOf('\r\n\r\n') + 4;
    const head = received.toString('latin1', 0, bodyStart);
    const isWhole = received.length - bodyStart >= Number(/content-length: (\d+)/i.exec(head)?.[1]);
    this.received = isWhole ? Buffer.alloc(0) : received;
    if (!isWhole) return;
    const body = received.toString('utf8', bodyStart);
    if (head.startsWith('HTTP/1.1 2')) this.waiter?.resolve(JSON.parse(body));
    else this.waiter?.reject(new Error(body));
  }
}

export function connectToLoopback(url: string): Socket {
  return connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
}
