// Every call to a platform goes through here, but for the fetching of its keys.
import { STATUS_CODES } from 'node:http';
import type { NewPlatform } from '../../contract/lti';
import { messageOf } from '../../support/userError';
import { clipped } from '../../support/words';

const TIMEOUT_MS = 30_000;
const MOST_REDIRECTS = 3;
const MOST_BYTES = 16 * 2 ** 20;
/** When a platform says to slow down, and not for how long. */
const USUAL_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 24 * 3600_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** It also keeps a host's name from ending a directive of a page's policy. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.:[\]-]+$/;

/** A call that did not succeed. Its message is for the teacher. */
export class PlatformFault extends Error {
  constructor(
    message: string,
    /** 0 if no answer came, or the call was never made. */
    readonly status = 0,
    /** How long the platform has asked to be left alone. */
    readonly pauseMs = 0,
  ) {
    super(message);
  }

  /** Whether the platform has read the request, and would refuse it again. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500 && ![401, 408].includes(this.status) && this.pauseMs === 0;
  }
}

export interface Call {
  readonly headers: Record<string, string>;
  /** Makes it a POST. */
  readonly body?: string | URLSearchParams;
  readonly signal?: AbortSignal;
}

export interface Answer {
  /** Undefined unless it is JSON. */
  readonly json: unknown;
  /** The address of the next page. */
  readonly next?: string;
}

/** Undefined unless the service may call it: over HTTPS, or on loopback. */
export function safeOrigin(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { origin, protocol, hostname, username, password } = new URL(address);
  const isSafe = protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
  return isSafe && !username && !password && PLAIN_ORIGIN.test(origin) ? origin : undefined;
}

export function originsOf({ issuer, authUrl, tokenUrl, jwksUrl, origins = [] }: NewPlatform): string[] {
  return [...new Set([issuer, authUrl, tokenUrl, jwksUrl, ...origins].flatMap((each) => safeOrigin(each) ?? []))];
}

export function requireAmong(origins: readonly string[], address: string): void {
  if (!origins.includes(safeOrigin(address) ?? ''))
    throw new PlatformFault(
      `The platform points to ${clipped(address, 200)}, which is not among its registered addresses, so it was not called.`,
    );
}

/** Reaches only `origins`, wherever the platform redirects. */
export async function callPlatform(origins: readonly string[], address: string, call: Call): Promise<Answer> {
  for (let redirects = 0; ; redirects++) {
    requireAmong(origins, address);
    const { response, text } = await exchange(address, call);
    const { status, headers } = response;
    if (response.ok) return { json: parsed(text), next: resolved(nextLinkIn(headers.get('Link')), address) };
    // After the other redirects a POST would become a GET, and seem to have succeeded.
    const isFollowed = (call.body === undefined ? [301, 302, 303, 307, 308] : [307, 308]).includes(status);
    const target = isFollowed ? resolved(headers.get('Location'), address) : undefined;
    if (!target || redirects === MOST_REDIRECTS) throw faultOf(response, text);
    address = target;
  }
}

async function exchange(
  address: string,
  { headers, body, signal }: Call,
): Promise<{ response: Response; text: string }> {
  const cutOff = new AbortController();
  const cut = (): void => cutOff.abort(new Error('it took too long'));
  const timer = setTimeout(cut, TIMEOUT_MS);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cut);
  try {
    const response = await fetch(address, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'User-Agent': 'tabletop-referee', ...headers },
      body,
      redirect: 'manual',
      signal: cutOff.signal,
    });
    return { response, text: await textOf(response) };
  } catch (error) {
    signal?.throwIfAborted();
    throw new PlatformFault(`${new URL(address).host} gave no answer (${messageOf((error as Error).cause ?? error)}).`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cut);
  }
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error(`it sent over ${MOST_BYTES / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function faultOf({ status, statusText, headers }: Response, text: string): PlatformFault {
  // Moodle gives its reason in the status line, followed by our own JSON. Canvas gives it in the body, unless that is a page.
  const reason = statusText.replace(/{.*/, '') || STATUS_CODES[status];
  const details = /^\s*(<|\[\]|$)/.test(text) ? '' : `: ${text}`;
  const said = clipped(`${status} ${reason}${details}`, 300).replace(/[\p{Cc}\s]+/gu, ' ');
  const retryAfter = headers.get('Retry-After');
  // Canvas also says so with a 403.
  const isLimited = status === 429 || (status === 403 && /rate limit exceeded/i.test(text));
  const pauseMs = isLimited || (status === 503 && retryAfter) ? pauseIn(retryAfter ?? '') : 0;
  return new PlatformFault(`The platform answered ${said.trim()}`, status, pauseMs);
}

function pauseIn(retryAfter: string): number {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(asked) ? USUAL_PAUSE_MS : Math.min(Math.max(asked, 1), LONGEST_PAUSE_MS);
}

function nextLinkIn(header: string | null): string | undefined {
  return /<([^<>]*)>[^<]*?;\s*rel="?next\b/.exec(header ?? '')?.[1];
}

function resolved(address: string | null | undefined, base: string): string | undefined {
  return address && URL.canParse(address, base) ? new URL(address, base).href : undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
