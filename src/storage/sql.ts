import type { Sql, SqlValue } from './database';

/** Both engines take 32,766 values a statement, but Prisma passes them as arguments, on the stack. */
const MAX_VALUES = 8000;

interface RawClient {
  $executeRawUnsafe(statement: string, ...values: SqlValue[]): Promise<number>;
  $queryRawUnsafe<Rows>(statement: string, ...values: SqlValue[]): Promise<Rows>;
}

export function sqlOver(client: RawClient, translate: (statement: string) => string = (same) => same): Sql {
  return {
    execute: (statement, values = []) => client.$executeRawUnsafe(translate(statement), ...values),
    query: (statement, values = []) => client.$queryRawUnsafe(translate(statement), ...values),
  };
}

export function placeholders(count: number): string {
  return `(${'?,'.repeat(count - 1)}?)`;
}

export async function insertRows(
  sql: Sql,
  table: string,
  columns: readonly string[],
  rows: readonly (readonly SqlValue[])[],
): Promise<void> {
  const rowsAtOnce = Math.floor(MAX_VALUES / columns.length);
  for (let first = 0; first < rows.length; first += rowsAtOnce) {
    const chunk = rows.slice(first, first + rowsAtOnce);
    const tuples = new Array<string>(chunk.length).fill(placeholders(columns.length)).join();
    await sql.execute(`INSERT INTO "${table}" ("${columns.join('","')}") VALUES ${tuples}`, chunk.flat());
  }
}
