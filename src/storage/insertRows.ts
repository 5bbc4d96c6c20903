import { Prisma } from '../generated/sqlite/client';
import type { Client } from './database';

/** Both engines take 32,766 values a statement, but Prisma passes them as arguments, on the stack. */
const MAX_VALUES = 8000;

type MoveTable = 'Action' | 'Receipt';

type Row<Table extends MoveTable> = Required<
  Extract<Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'], unknown[]>[number]
>;

/** `createMany`, with its types, for the rows that every move writes. Prisma plans each `createMany` anew, which is slow. */
export async function insertRows<Table extends MoveTable, Given extends Row<Table>>(
  client: Client,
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
    await client.$executeRaw(new Prisma.Sql(statement.split('?'), values));
  }
}
