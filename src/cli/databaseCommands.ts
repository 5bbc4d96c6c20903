import path from 'node:path';
import type { Command } from 'commander';
import { parseDatabaseUrl } from '../storage/databaseUrl';
import { keptAdminToken } from '../storage/sqlite/adminTokenFile';
import { UserError } from '../support/userError';
import { databaseOption } from './databaseOption';

interface DatabaseOptions {
  readonly databaseUrl: string;
}

export function addDatabaseCommands(program: Command): void {
  program
    .command('backup')
    .description('copy the SQLite database to a new file, even while the service runs')
    .argument('<file>', 'where to write the copy')
    .addOption(databaseOption('the SQLite file'))
    .action(backup);
  program
    .command('copy')
    .description('copy a SQLite database, whole, into an empty PostgreSQL database')
    .argument('<from>', 'the SQLite file, with its service stopped')
    .argument('<to>', 'a postgresql:// address')
    .action(copy);
  program
    .command('admin-token')
    .description('print the admin token that the service uses when ADMIN_TOKEN is not set')
    .addOption(databaseOption())
    .action(printAdminToken);
}

async function backup(file: string, { databaseUrl }: DatabaseOptions): Promise<void> {
  const source = parseDatabaseUrl(databaseUrl);
  if (source.engine !== 'sqlite') throw new UserError('This command copies SQLite files. For PostgreSQL, use pg_dump.');
  const { backUp } = await import('../storage/sqlite/backup');
  backUp(source.file, path.resolve(file));
  console.log(`Backed up ${source.file} to ${path.resolve(file)}`);
}

async function copy(from: string, to: string): Promise<void> {
  const { copyDatabase } = await import('../storage/copyDatabase');
  const { withProgress } = await import('./progress');
  const games = await copyDatabase(from, to, (total, work) => withProgress('rows', total, work));
  console.log(
    `Copied the whole database (games: ${games}). Set DATABASE_URL to the new address and start the service.`,
  );
}

async function printAdminToken({ databaseUrl }: DatabaseOptions): Promise<void> {
  const address = parseDatabaseUrl(databaseUrl);
  if (address.engine === 'sqlite') {
    // Without opening the database, which a running service holds.
    const token = keptAdminToken(address.file);
    if (!token)
      throw new UserError(`No admin token is kept beside ${address.file}. The service makes one when it first starts.`);
    return console.log(token);
  }
  const { newToken } = await import('../services/secrets');
  const database = await (await import('../storage/openDatabase')).openDatabase(databaseUrl);
  const { token } = await database.keepAdminToken(newToken()).finally(() => database.close());
  console.log(token);
}
