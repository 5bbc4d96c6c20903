import { parseDecimal } from '../../support/spelling';
import type { CsvTable, Row } from '../csvTable';
import type { Student, StudentMark } from '../markedClass';
import type { PassFail } from '../rubric/rubric';

export interface SheetStudent extends Row {
  readonly id: string;
  readonly name: string;
  /** Student numbers, user names and addresses. */
  readonly aliases: readonly string[];
  readonly late: boolean;
}

/** The rows that a hand-in is for. */
export interface Placement {
  readonly rows: readonly SheetStudent[];
  readonly group?: string;
  /** For the teacher. */
  readonly remark?: string;
  /** Why no mark may be written. */
  readonly obstacle?: string;
}

/** A platform's gradebook, and the column to fill in it. */
export interface Sheet {
  readonly platform: 'Canvas' | 'Moodle';
  readonly table: CsvTable;
  readonly column: number;
  readonly title?: string;
  readonly students: readonly SheetStudent[];
  place(student: Student): Placement;
  /** Refuses marks of a kind that the column cannot take. */
  cellWriter(passFail: PassFail | undefined): (mark: StudentMark) => string;
  /** A warning that holds if the marks are points. */
  readonly cautionOnPoints?: string;
}

/** Of full marks. A pass is all of them, and a fail none. */
export function shareOf({ passed, points, maxPoints }: StudentMark): number {
  return passed === undefined ? points / maxPoints : Number(passed);
}

/** Undefined unless it is above 0. */
export function maximumIn(cell: string): number | undefined {
  return parseDecimal(cell) || undefined;
}

/** Both platforms read a decimal point in any language, so a comma is written only where the maximum has one. */
export function decimalLike(maximumCell: string, value: number): string {
  return String(Math.round(100 * value) / 100).replace('.', maximumCell.includes(',') ? ',' : '.');
}
