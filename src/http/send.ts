import { STATUS_CODES, type ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { ProblemDocument } from '../contract/problem';
import type { Problem } from '../services/problem';

/** A reader that takes nothing for this long is cut off. */
const STALL_LIMIT_MS = 15_000;

export const PROBLEM_TYPE = 'application/problem+json';

/** The API has no cookies, so any page may call it. */
export const API_HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Location, Retry-After',
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const API_HEADER_LIST = Object.entries(API_HEADERS).flat();

/** Ends in a newline, for those who read it in a terminal. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

export function sendHead(response: ServerResponse, status: number, ...headers: string[]): void {
  response.writeHead(status, API_HEADER_LIST.concat(headers));
}

export function sendText(
  response: ServerResponse,
  status: number,
  type: string,
  text: string,
  ...headers: string[]
): void {
  const length = String(Buffer.byteLength(text));
  sendHead(response, status, 'Content-Type', `${type}; charset=utf-8`, 'Content-Length', length, ...headers);
  response.end(text);
}

export function problemDocument({ status, code, message, errors }: Problem): ProblemDocument {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail: message, errors };
}

export function sendProblem(response: ServerResponse, problem: Problem): void {
  if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (problem.status === 503) response.setHeader('Retry-After', '1');
  sendText(response, problem.status, PROBLEM_TYPE, jsonText(problemDocument(problem)));
}

/** Writes, then waits until the reader has room again, so that a slow one holds one chunk at most. */
export async function writePaced(response: ServerResponse, chunk: string): Promise<void> {
  if (response.destroyed) return;
  if (!response.write(chunk)) await drained(response);
  // Lets live moves in between the pages, however fast the reader is.
  await setImmediate();
}

async function drained(response: ServerResponse): Promise<void> {
  await new Promise<void>((resolve) => {
    const timer = setTimeout(() => {
      response.destroy();
      proceed();
    }, STALL_LIMIT_MS);
    const proceed = (): void => {
      clearTimeout(timer);
      response.off('drain', proceed).off('close', proceed);
      resolve();
    };
    response.on('drain', proceed).on('close', proceed);
  });
}

export async function sendChunks(response: ServerResponse, type: string, chunks: AsyncIterable<string>): Promise<void> {
  sendHead(response, 200, 'Content-Type', `${type}; charset=utf-8`);
  for await (const chunk of chunks) {
    await writePaced(response, chunk);
    if (response.destroyed) return;
  }
  response.end();
}
