import { request, type IncomingMessage } from 'node:http';

const HEADERS = [
  'access-control-allow-headers',
  'access-control-allow-methods',
  'access-control-allow-origin',
  'access-control-expose-headers',
  'access-control-max-age',
  'allow',
  'cache-control',
  'content-security-policy',
  'content-type',
  'location',
  'retry-after',
  'www-authenticate',
  'x-content-type-options',
];

export interface Sent {
  token?: string;
  key?: string;
  headers?: Record<string, string>;
  /** Keeps only these fields of an answer whose others depend on chance or time. */
  only?: string[];
}

/** Sends requests and keeps their answers by name, with ids, tokens and times made the same in every run. */
export function recorderOf(url: string) {
  const answers: Record<string, object> = {};
  const ids = new Map<string, string>();
  const steady = (text: string, name: string) =>
    text
      .replace(/\b[0-9a-f]{48}\b/g, 'TOKEN')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
      .replace(/\b\d[0-9a-z]{20}\b/g, (id) => ids.get(id) ?? ids.set(id, `<${name.replace(/["\\]/g, '')}>`).get(id)!);

  async function exchange(line: string, body?: unknown, { token, key, headers }: Sent = {}) {
    const [method, path] = line.split(' ');
    const given = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key !== undefined && { 'Idempotency-Key': key }),
      ...headers,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, { method, path, headers: given }, resolve)
        .on('error', reject)
        .end(body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body)),
    );
    const text = Buffer.concat(await response.toArray()).toString();
    return {
      response,
      text,
      json: text && /json/.test(response.headers['content-type']!) ? JSON.parse(text) : undefined,
    };
  }

  async function send(name: string, line: string, body?: unknown, sent: Sent = {}) {
    if (name in answers) throw new Error(`Two requests are called "${name}".`);
    const { response, text, json } = await exchange(line, body, sent);
    const headers = Object.fromEntries(HEADERS.map((header) => [header, response.headers[header]]));
    const whole = json ?? piecesOf(text, response.headers['content-type']);
    const kept = sent.only ? Object.fromEntries(sent.only.map((field) => [field, whole[field]])) : whole;
    const answer = { status: response.statusCode, headers, body: kept, endsInNewline: text.endsWith('\n') };
    answers[name] = JSON.parse(steady(JSON.stringify(answer), name));
    return json;
  }

  return { answers, send, exchange };
}

/** Events and CSV rows become objects, so that they too may gain fields. */
function piecesOf(text: string, type = '') {
  if (type.startsWith('text/event-stream')) {
    return text.split('\n').map((line) => (line.startsWith('data: ') ? JSON.parse(line.slice(6)) : line));
  }
  if (!type.startsWith('text/csv')) return text;
  const [head, ...rows] = text
    .trimEnd()
    .split('\r\n')
    .map((row) => row.split(','));
  return rows.map((row) => Object.fromEntries(row.map((cell, column) => [`${column} ${head![column]}`, cell])));
}
