import type { ApiRequest } from './request';

/** One word for a POSIX shell, whatever the text holds. */
export function shellQuote(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The token is left to the variable TOKEN, so that the command is safe on a projector. */
export function curlCommand({ method, path, token, key, body }: ApiRequest, pageUrl: string): string {
  const lines = [`curl ${method === 'GET' ? '' : `-X ${method} `}${shellQuote(new URL(path, pageUrl).href)}`];
  if (token) lines.push('-H "Authorization: Bearer $TOKEN"');
  if (key) lines.push(`-H ${shellQuote(`Idempotency-Key: ${key}`)}`);
  if (body) lines.push("-H 'Content-Type: application/json'", `-d ${shellQuote(JSON.stringify(body))}`);
  return lines.join(' \\\n  ');
}

/** An answer as indented JSON, with the named fields blanked at any depth. */
export function printAnswer(body: object, secretFields: readonly string[]): string {
  return JSON.stringify(body, (field, value: unknown) => (secretFields.includes(field) ? '(hidden)' : value), 2);
}
