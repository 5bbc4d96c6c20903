import { Option } from 'commander';

export function databaseOption(description = 'a SQLite file, or a postgresql:// address'): Option {
  return new Option('--database-url <url>', description).env('DATABASE_URL').default('file:./data/referee.db');
}
