import type { ProblemDocument } from '../../contract/problem';

const TIMEOUT_MS = 10_000;
/** The service's own limit for a request to arrive. */
const UPLOAD_TIMEOUT_MS = 60_000;
/** An answer that takes longer is late, though it is still waited for. */
const PATIENCE_MS = 3000;
export const RETRY_MS = 1000;
const MOST_TRIES = 3;
/** The Date header counts whole seconds, so a smaller difference between the clocks is noise. */
const CLOCK_TOLERANCE_MS = 2500;

export interface ApiRequest {
  method: 'GET' | 'POST';
  /** Relative to the page, so that the service may live under a proxy's path. */
  path: string;
  token?: string;
  key?: string;
  studentKey?: string;
  /** The answer is a page, unless it is a refusal. */
  asText?: boolean;
  /** Sent as JSON, unless it is a form. */
  body?: object;
}

export type Refusal = Pick<ProblemDocument, 'code' | 'detail' | 'errors'>;

/** Status 0 means that no answer came. */
export type ApiResult<Body> = { ok: true; status: number; body: Body } | { ok: false; status: number; body: Refusal };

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
function isTransient(answer: ApiResult<unknown>): boolean {
  // These last for hours or until someone acts, so the player should read why.
  if (answer.ok || ['storage-full', 'write-limited'].includes(answer.body.code)) return false;
  return answer.status === 0 || answer.status === 429 || answer.status >= 500;
}

/** Soon gives up, but never rejects. A retry repeats the key, so the service acts at most once. */
export async function send<Body>(request: ApiRequest): Promise<ApiResult<Body>> {
  for (let tries = 1; ; tries++) {
    const answer = await sendOnce<Body>(request);
    if (!isTransient(answer) || tries === MOST_TRIES) return answer;
    await pause(RETRY_MS);
  }
}

/** Sends the same request until the service accepts or refuses it. Undefined once `stop` aborts. */
export async function insist<Body>(
  request: ApiRequest,
  stop: AbortSignal,
  onLate: () => void = () => undefined,
): Promise<ApiResult<Body> | undefined> {
  while (!stop.aborted) {
    const patience = setTimeout(onLate, PATIENCE_MS);
    const answer = await sendOnce<Body>(request);
    clearTimeout(patience);
    if (!isTransient(answer)) return answer;
    onLate();
    await pause(RETRY_MS);
  }
  return undefined;
}

export function get<Body>(path: string): Promise<ApiResult<Body>> {
  return send({ method: 'GET', path });
}

async function sendOnce<Body>(request: ApiRequest): Promise<ApiResult<Body>> {
  const { method, path, token, key, studentKey, asText, body } = request;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers['Idempotency-Key'] = key;
  if (studentKey) headers['Student-Key'] = studentKey;
  const isForm = body instanceof FormData;
  if (body && !isForm) headers['Content-Type'] = 'application/json';
  try {
    const signal = AbortSignal.timeout(isForm ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
    const response = await fetch(path, {
      method,
      headers,
      body: isForm ? body : JSON.stringify(body),
      signal,
      cache: 'no-store',
    });
    const lead = Date.parse(response.headers.get('Date') ?? '') - Date.now();
    serverClockLead = Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
    const content: unknown = await (asText && response.ok ? response.text() : response.json());
    return { ok: response.ok, status: response.status, body: content } as ApiResult<Body>;
  } catch {
    return { ok: false, status: 0, body: { code: 'no-answer', detail: 'The referee does not answer.' } };
  }
}
