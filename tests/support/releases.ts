import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Recording } from '../../scripts/recordDatabase';
import type { Client } from './client';
import { newSqliteFile } from './database';

const FOLDER = path.join(__dirname, '..', 'fixtures', 'databases');

/** One database for each released format. None of them may ever be changed or removed. */
export const RELEASES = readdirSync(FOLDER).flatMap((file) =>
  file.endsWith('.db') ? [path.basename(file, '.db')] : [],
);

export function copyOfRelease(release: string) {
  const file = newSqliteFile();
  copyFileSync(path.join(FOLDER, `${release}.db`), file);
  return file;
}

/** Sends the requests recorded with that release, and expects at least the fields that it answered with. */
export async function expectWholeRelease(client: Client, release: string) {
  const recordings: Recording[] = JSON.parse(readFileSync(path.join(FOLDER, `${release}.json`), 'utf8'));
  expect(recordings.length).toBeGreaterThan(20);
  for (const { method, url, body, token, key, answer } of recordings) {
    expect((await client.call(method, url, body, { token, key })).body).toMatchObject(answer);
  }
}
