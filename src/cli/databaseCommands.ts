import path from 'node:path';
import type { Command } from 'commander';
import { parseDatabaseUrl } from '../storage/databaseUrl';
import { UserError } from '../support/userError';
import { databaseOption } from './databaseOption';

interface DatabaseOptions {
  readonly databaseUrl: string;
}

export function addDatabaseCommands(program: Command): void {
  program
    .command('backup')
    .description('Copy the SQLite database to a new file, even while the service runs.')
    .argument('<file>', 'where to write the copy')
    .addOption(databaseOption())
    .action(backup);
}

async function backup(file: string, { databaseUrl }: DatabaseOptions): Promise<void> {
  const source = parseDatabaseUrl(databaseUrl);
  if (source.engine !== 'sqlite') throw new UserError('This command copies SQLite files. For PostgreSQL, use pg_dump.');
  const { backUp } = await import('../storage/sqlite/backup');
  backUp(source.file, path.resolve(file));
  console.log(`Backed up ${source.file} to ${path.resolve(file)}`);
}
