import { Prisma } from '../../generated/sqlite/client';
import type { Client, Database } from '../database';
import type { Space, SpaceReading } from '../space';

/** A smaller table is measured exactly. */
const SAMPLE_BYTES = 4 * 2 ** 20;
/** A row's header, and its entry in the primary key. */
const ROW_OVERHEAD_BYTES = 90;

/** PostgreSQL reuses a deleted row's space in its own time; its files are the operator's to manage. */
export class PostgresSpace implements Space {
  constructor(private readonly database: Pick<Database, 'run'>) {}

  /** Counts live rows, since the files keep their size after an erasure. */
  async measure(): Promise<SpaceReading> {
    const sum = Object.values(Prisma.ModelName).map(liveBytesSql).join(' + ');
    const [row] = await this.database.run((client) =>
      client.$queryRawUnsafe<{ bytes: number }[]>(`SELECT (${sum})::float8 AS bytes`),
    );
    return { usedBytes: Math.round(Number(row?.bytes)) };
  }

  async deleteGames({ game }: Client, ids: string[]): Promise<void> {
    await game.deleteMany({ where: { id: { in: ids } } });
  }

  async reclaiming(deletion?: () => Promise<unknown>): Promise<void> {
    await deletion?.();
  }

  scrub(): Promise<void> {
    return Promise.resolve();
  }
}

function liveBytesSql(table: Prisma.ModelName): string {
  const columns = Object.keys(Prisma[`${table}ScalarFieldEnum`]).map(
    (name) => `COALESCE(pg_column_size("${name}"), 0)`,
  );
  const share = `LEAST(1, ${SAMPLE_BYTES}.0 / (pg_relation_size('"${table}"') + 1))`;
  return `(SELECT COALESCE(SUM(${ROW_OVERHEAD_BYTES} + ${columns.join(' + ')}), 0) / ${share}
    FROM "${table}" TABLESAMPLE SYSTEM (100 * ${share}) REPEATABLE (0))`;
}
