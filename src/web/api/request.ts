import type { ProblemDocument } from '../../contract/problem';

const TIMEOUT_MS = 10_000;
const RETRY_PAUSES_MS = [400, 1200];
/** The Date header counts whole seconds, so a smaller difference between the clocks is noise. */
const CLOCK_TOLERANCE_MS = 2500;

export interface ApiRequest {
  method: 'GET' | 'POST';
  /** Relative to the page, so that the service may live under a proxy's path. */
  path: string;
  token?: string;
  key?: string;
  body?: object;
}

/** Status 0 means that no answer came. */
export type ApiResult<Body> =
  | { ok: true; status: number; body: Body }
  | { ok: false; status: number; body: Pick<ProblemDocument, 'code' | 'detail'> };

/** A request and its answer, as the API panel shows them. */
export interface Exchange {
  operation: string;
  request: ApiRequest;
  answer: ApiResult<object>;
}

let serverClockLead = 0;

/** Deadlines are in the server's time, and a phone's clock may be minutes off. */
export function serverNow(): number {
  return Date.now() + serverClockLead;
}

/** Not `crypto.randomUUID`, which a page on plain HTTP does not have. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Whether the same request may succeed later. */
export function isTransient({ status }: { status: number }): boolean {
  return status === 0 || status === 429 || status >= 500;
}

/** Never rejects. A retry repeats the key, so the service acts at most once. */
export async function send<Body>(request: ApiRequest): Promise<ApiResult<Body>> {
  let answer = await sendOnce<Body>(request);
  for (const milliseconds of RETRY_PAUSES_MS) {
    if (!isTransient(answer)) break;
    await pause(milliseconds);
    answer = await sendOnce(request);
  }
  return answer;
}

export function get<Body>(path: string, token?: string): Promise<ApiResult<Body>> {
  return send({ method: 'GET', path, token });
}

async function sendOnce<Body>({ method, path, token, key, body }: ApiRequest): Promise<ApiResult<Body>> {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers['Idempotency-Key'] = key;
  if (body) headers['Content-Type'] = 'application/json';
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal, cache: 'no-store' });
    const lead = Date.parse(response.headers.get('Date') ?? '') - Date.now();
    serverClockLead = Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
    return { ok: response.ok, status: response.status, body: (await response.json()) as unknown } as ApiResult<Body>;
  } catch {
    return { ok: false, status: 0, body: { code: 'no-answer', detail: 'The referee does not answer.' } };
  }
}
