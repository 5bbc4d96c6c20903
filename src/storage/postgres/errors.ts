import { Conflict, RowLocked, StorageUnavailable } from '../database';
import { driverFault } from '../driverErrors';

/** Unique and foreign key violations, and a deadlock: all roll back, and a retry sorts them out. */
const CONFLICT_CODES = ['23505', '23503', '40P01', '40001'];
const LOCK_TIMEOUT_CODE = '55P03';
/**
 * The statement is wrong, and would be again: PostgreSQL's classes for bad data, constraints, syntax and limits, but
 * not a lacking privilege. And Prisma's codes for a row that is malformed or missing, and for too many values.
 */
const WRONG_STATEMENT = /^(0A|21|22|23|25P02|42(?!501)|54|P202[359])/;

/** Prisma puts its version on each error that a statement ends in, also on the driver's plain ones. */
export function isOfStatement(error: unknown): boolean {
  return typeof error === 'object' && error !== null && 'clientVersion' in error;
}

/** For an error of the database's. A lost connection has many shapes, so what is not known counts as an outage. */
export function classified(error: unknown): unknown {
  const { code, message } = driverFault(error);
  if (code === LOCK_TIMEOUT_CODE) return new RowLocked(message);
  if (CONFLICT_CODES.includes(code)) return new Conflict(message);
  const isOurs = WRONG_STATEMENT.test(code) || (error as Error).name === 'PrismaClientValidationError';
  return isOurs ? error : new StorageUnavailable(message);
}
