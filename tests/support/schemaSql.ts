import { execFileSync } from 'node:child_process';
import { packageFile } from '../../src/support/packageFiles';

/** The SQL with which Prisma would build today's schema from nothing. */
export const schemaSql = (provider: string) =>
  execFileSync(process.execPath, ['--import', 'tsx', packageFile('scripts', 'schemaSql.ts'), provider], {
    encoding: 'utf8',
  });
