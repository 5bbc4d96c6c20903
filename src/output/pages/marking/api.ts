import type { ProblemDocument } from '../../../contract/problem';
import { newIdempotencyKey, pause, RETRY_MS } from '../../../web/api/request';

const MOST_TRIES = 3;

/** The service words its refusals for programmers. */
const PLAIN_WORDS: Record<number, string | undefined> = {
  0: 'The referee does not answer. Try again in a moment.',
  401: 'That token or link does not open this. A link may have been revoked, or have run out.',
};

/** Status 0 means that no answer came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<ProblemDocument> = {},
  ) {
    super(PLAIN_WORDS[status] ?? problem.detail ?? `The referee answered with the status ${status}.`);
  }
}

export interface Call {
  readonly method?: 'POST' | 'PUT' | 'DELETE';
  readonly query?: Record<string, string | number | boolean | undefined>;
  /** Files are sent as a form, and all else as JSON. */
  readonly body?: object;
  readonly signal?: AbortSignal;
}

/** The routes under /v1/assignments, or under one assignment. */
export class Api {
  constructor(
    private readonly token: string,
    private readonly assignment?: string,
  ) {}

  async json<Answer>(path: string, call?: Call): Promise<Answer> {
    const text = await (await this.file(path, call)).text();
    return JSON.parse(text || 'null') as Answer;
  }

  /** A lost answer is asked for again with the same key, so the service acts once. */
  async file(path: string, { method, query = {}, body, signal }: Call = {}): Promise<Blob> {
    // Relative to the page, so that the service may live under a proxy's path.
    const base = `../v1/assignments${this.assignment ? `/${encodeURIComponent(this.assignment)}` : ''}`;
    const url = new URL(base + path, location.href);
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
    const isForm = body instanceof FormData;
    const headers = {
      Authorization: `Bearer ${this.token}`,
      ...(method === 'POST' && { 'Idempotency-Key': newIdempotencyKey() }),
      ...(body && !isForm && { 'Content-Type': 'application/json' }),
    };
    const request = { method, headers, signal, body: isForm ? body : JSON.stringify(body) };
    for (let tries = 1; ; tries++) {
      const answer = await sendOnce(url, request);
      if (answer instanceof Blob) return answer;
      if (answer.status !== 0 || tries === MOST_TRIES || signal?.aborted) throw answer;
      await pause(RETRY_MS);
    }
  }
}

async function sendOnce(url: URL, request: RequestInit): Promise<Blob | Refusal> {
  try {
    const response = await fetch(url, { ...request, cache: 'no-store', credentials: 'omit' });
    if (response.ok) return await response.blob();
    // A proxy's refusal is no JSON.
    return new Refusal(response.status, (await response.json().catch(() => ({}))) as Partial<ProblemDocument>);
  } catch {
    return new Refusal(0);
  }
}

export function studentPath(id: string, rest = ''): string {
  return `/students/${encodeURIComponent(id)}${rest}`;
}

export function formOf(files: readonly File[]): FormData {
  const form = new FormData();
  for (const file of files) form.append('files', file);
  return form;
}
