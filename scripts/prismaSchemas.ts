import { readFileSync } from 'node:fs';
import { packageFile } from '../src/support/packageFiles';

export type Provider = 'sqlite' | 'postgresql';

/** PostgreSQL's schema is SQLite's with the provider and the client's folder renamed. */
export function schemaFor(provider: Provider, file = packageFile('prisma', 'schema.prisma')): string {
  return readFileSync(file, 'utf8').replaceAll('sqlite"', `${provider}"`);
}
