import { STATUS_CODES, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { RequestHandler, Response } from 'express';
import type { ProblemDocument } from '../contract/problem';
import type { Problem } from '../services/problem';
import { jsonText } from '../support/jsonText';
import { TIMEOUTS } from './timeouts';

export const PROBLEM_TYPE = 'application/problem+json';

export const API_HEADERS = {
  // The API has no cookies, so any page may call it.
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Location, Retry-After',
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

/** For the answers that Express or tsoa send themselves. */
export const setApiHeaders: RequestHandler = (_request, response, next) => {
  response.set(API_HEADERS);
  next();
};

/** All at once: setting headers one by one, and through `cors`, took 4% of a move. */
export function sendHead(response: ServerResponse, type: string, headers?: OutgoingHttpHeaders): void {
  const all = Object.assign({ 'Content-Type': `${type}; charset=utf-8` }, API_HEADERS, headers);
  response.writeHead(response.statusCode, all);
}

/** A controller may return this as the type that tsoa documents: tsoa leaves an answer alone once it has begun. */
export function sendText<Documented>(
  response: ServerResponse,
  type: string,
  text: string,
  headers?: OutgoingHttpHeaders,
): Documented {
  const bytes = Buffer.from(text);
  sendHead(response, type, { 'Content-Length': bytes.length, ...headers });
  response.end(bytes);
  return undefined as Documented;
}

/** Like `sendText`, for a page that holds a student's text, and so may run nothing. Our own pages show it in a frame. */
export function sendFeedback<Documented>(response: ServerResponse, page: string): Documented {
  const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";
  return sendText(response, 'text/html', page, { 'Content-Security-Policy': policy });
}

/** Like `sendText`, for an answer too long to hold. */
export async function sendChunks<Documented>(
  response: ServerResponse,
  type: string,
  chunks: AsyncIterable<string>,
): Promise<Documented> {
  sendHead(response, type);
  for await (const chunk of chunks) {
    await writePaced(response, chunk);
    if (response.destroyed) break;
  }
  response.end();
  return undefined as Documented;
}

/** Like `sendText`, for a download whose type its name tells. */
export function sendFile<Documented>(response: Response, name: string, bytes: Uint8Array): Documented {
  response.set(API_HEADERS).attachment(name).end(bytes);
  return undefined as Documented;
}

/** The app's `response.json`. Express's own adds no final newline. */
export function sendJson(this: Response, value: unknown): Response {
  sendText(this, 'application/json', jsonText(value));
  return this;
}

export function problemText({ status, code, message: detail, errors, choices }: Problem): string {
  const title = STATUS_CODES[status] ?? 'Error';
  return jsonText({ type: 'about:blank', title, status, code, detail, errors, choices } satisfies ProblemDocument);
}

export function sendProblem(response: ServerResponse, problem: Problem): void {
  response.statusCode = problem.status;
  if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (problem.status === 503 || problem.retryAfterSeconds)
    response.setHeader('Retry-After', problem.retryAfterSeconds ?? 1);
  sendText(response, PROBLEM_TYPE, problemText(problem));
}

/** Writes, then waits until the reader has room again, so that a slow one holds one chunk at most. */
export async function writePaced(response: ServerResponse, chunk: string): Promise<void> {
  if (response.destroyed) return;
  if (!response.write(chunk)) await drained(response);
  // Lets live moves in between the pages, however fast the reader is.
  await setImmediate();
}

function drained(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      response.destroy();
      proceed();
    }, TIMEOUTS.stalledReader);
    const proceed = (): void => {
      clearTimeout(timer);
      response.off('drain', proceed).off('close', proceed);
      resolve();
    };
    response.on('drain', proceed).on('close', proceed);
  });
}
