import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, UserError } from '../support/userError';

export type DatabaseAddress = { engine: 'sqlite'; file: string } | { engine: 'postgresql'; url: string };

export function parseDatabaseUrl(url: string): DatabaseAddress {
  if (/^postgres(ql)?:\/\//.test(url)) return { engine: 'postgresql', url };
  if (url.startsWith('file:///')) return { engine: 'sqlite', file: pathOf(url) };

  const file = url.replace(/^file:/, '');
  // The address is not echoed: it may hold a password.
  if (/^[a-z][\w+.-]+:/i.test(file) || /^$|^:memory:|\?/.test(file)) {
    throw new UserError(
      'The database must be a SQLite file, such as file:./data/referee.db, or a postgresql:// address.',
    );
  }
  return { engine: 'sqlite', file: path.resolve(file) };
}

function pathOf(fileUrl: string): string {
  try {
    return fileURLToPath(fileUrl);
  } catch (error) {
    throw new UserError(`${fileUrl} is not a valid file URL (${messageOf(error)}). Give the plain path instead.`);
  }
}
