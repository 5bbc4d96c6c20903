import { formOf } from '../rig/uploads';
import type { Files } from '../rig/zips';
import { outcome, type Client, type Options } from './client';

export const COURSE_KEY = 'the-course-key';
export const HAND_IN_FLAGS = ['--hand-ins', '--course-key', COURSE_KEY];

/** Sends a form, or any other body as a zip, with the course key unless the options say otherwise. */
export async function upload(client: Client, body: FormData | Buffer, query = '', options: Options = {}) {
  const encoded = new Response(Buffer.isBuffer(body) ? new Uint8Array(body) : body);
  const headers = { 'Content-Type': encoded.headers.get('Content-Type') ?? 'application/zip', ...options.headers };
  const bytes = Buffer.from(await encoded.arrayBuffer());
  return client.post(`/v1/hand-ins${query}`, bytes, { token: COURSE_KEY, ...options, headers });
}

/** The accepted hand-in's view, with its `path`. */
export async function handIn(client: Client, files: Files, fields?: Record<string, string>, options?: Options) {
  const answer = await upload(client, formOf(files, fields), '', options);
  expect([outcome(answer), answer.body.detail]).toEqual(['202', undefined]);
  return { ...answer.body, path: answer.headers.location };
}

/** Its view once it has left the queue. */
export async function graded(client: Client, { id }: { id: string }) {
  for (;;) {
    const answer = await client.get(`/v1/hand-ins/${id}?wait=60`);
    expect(outcome(answer)).toBe('200');
    if (!['queued', 'running'].includes(answer.body.status)) return answer.body;
  }
}
