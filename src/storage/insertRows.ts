import { Prisma } from '../generated/sqlite/client';
import type { Execute } from './database';

/** Both engines take 32,766 values a statement, but Prisma passes them as arguments, on the stack. */
const MAX_VALUES = 8000;

type Row<Table extends Prisma.ModelName> = Required<
  Extract<Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'], unknown[]>[number]
>;

/**
 * `createMany`, with its types, for the rows that live moves wait for. Prisma plans each `createMany`
 * anew. With 64 clients of Pig, using it for all of these rows took over half as much CPU again for each
 * move; using it for all but the log took a sixth more, and half more with Idempotency-Keys.
 */
export async function insertRows<Table extends Prisma.ModelName, Given extends Row<Table>>(
  execute: Execute,
  table: Table,
  rows: readonly (Given & Record<Exclude<keyof Given, keyof Row<Table>>, never>)[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row<Table>)[];
  const rowsAtOnce = Math.floor(MAX_VALUES / columns.length);
  for (let first = 0; first < rows.length; first += rowsAtOnce) {
    const values: unknown[] = [];
    // A number needs no quoting, and each parameter costs about a microsecond.
    const cell = (value: unknown): string => (typeof value === 'number' ? String(value) : (values.push(value), '?'));
    const tuples = rows.slice(first, first + rowsAtOnce).map((row) => columns.map((name) => cell(row[name])).join());
    const statement = `INSERT INTO "${table}" ("${columns.join('","')}") VALUES (${tuples.join('),(')})`;
    await execute(new Prisma.Sql(statement.split('?'), values));
  }
}
