import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../support/userError';

/** Prisma's own ledger, so that its tools understand a database that the service has migrated. */
export const LEDGER = '_prisma_migrations';

export function createLedgerSql(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS "${LEDGER}" (
    "id" TEXT PRIMARY KEY NOT NULL, "checksum" TEXT NOT NULL, "finished_at" ${timeType},
    "migration_name" TEXT NOT NULL, "logs" TEXT, "rolled_back_at" ${timeType},
    "started_at" ${timeType} NOT NULL DEFAULT CURRENT_TIMESTAMP, "applied_steps_count" INTEGER NOT NULL DEFAULT 0)`;
}

/**
 * The SQL that brings a database up to date, ledger entries included; empty if it is.
 * Refuses one that a newer release or another program has written.
 */
export function upgradeSql(
  folder: string,
  location: string,
  tables: readonly string[],
  applied: readonly string[],
): string {
  const known = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
  if (tables.some((table) => table !== LEDGER) && !applied.some((name) => known.includes(name))) {
    throw new UserError(`${location} holds another program's tables, and was left untouched. Choose another database.`);
  }
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new UserError(
      `${location} was written by a newer release (it has migration ${unknown}), and was left untouched. Upgrade tabletop-referee.`,
    );
  }
  return known
    .filter((name) => !applied.includes(name))
    .map((name) => {
      const script = readFileSync(path.join(folder, name, 'migration.sql'), 'utf8');
      const checksum = createHash('sha256').update(script).digest('hex');
      return `${script};
        INSERT INTO "${LEDGER}" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
        VALUES ('${randomUUID()}', '${checksum}', CURRENT_TIMESTAMP, '${name}', 1);`;
    })
    .join('\n');
}
