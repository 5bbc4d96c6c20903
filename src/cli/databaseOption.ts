import { Option } from 'commander';

export function databaseOption(): Option {
  return new Option('--database-url <url>', 'a SQLite file, or a postgresql:// address')
    .env('DATABASE_URL')
    .default('file:./data/referee.db');
}
