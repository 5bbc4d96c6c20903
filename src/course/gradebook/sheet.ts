import { parseDecimal } from '../../support/spelling';
import type { CsvTable, Row } from '../csvTable';
import type { Submission } from '../downloads/submission';
import type { StudentMark } from '../markedClass';
import type { Scale, Step } from '../rubric/rubric';

export interface SheetStudent extends Row {
  readonly id: string;
  readonly name: string;
  /** Student numbers, user names and addresses. */
  readonly aliases: readonly string[];
  readonly group?: string;
  readonly late: boolean;
  readonly isDraft?: boolean;
  /** Why the row must stay as it is. */
  readonly kept?: string;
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

/** What goes into one student's row. */
export interface Filling {
  readonly cell: string;
  /** For the student, where the sheet has a column for it. */
  readonly summary: string;
}

/** A platform's gradebook, and the column to fill in it. */
export interface Sheet {
  readonly platform: 'Canvas' | 'Moodle';
  readonly table: CsvTable;
  readonly column: number;
  readonly title?: string;
  readonly maximum?: number;
  readonly students: readonly SheetStudent[];
  /** Whether the hand-ins bear the ids of groups, which are not those of the rows. */
  readonly hasGroups?: boolean;
  /** Finds the rows of hand-ins that bear this platform's ids. */
  placer(download: readonly Submission[]): (submission: Submission) => Placement;
  /** Refuses marks of a kind that the column cannot take. */
  cellWriter(scale: Scale | undefined): (mark: StudentMark) => string;
  /** The header and rows to import, with these fillings by line. */
  toImport(fillings: ReadonlyMap<number, Filling>): (readonly string[])[];
  cautions?(scale: Scale | undefined): string[];
}

/** The whole part of 1,000.00 or 1.000,00 or 1 000,00. Without decimals, only a space is sure to part thousands. */
const GROUPED = /^\d{1,3}(?:([,.])\d{3})+(?!\1)(?=[.,]\d+$)|^\d{1,3}(?:\s\d{3})+(?=[.,]|$)/;

/** More than pass and fail, so that a mark is no share of the points. */
export function hasSteps(scale: Scale | undefined): scale is Scale & { readonly 2: Step } {
  return scale !== undefined && scale.length > 2;
}

/** Of full marks. A pass is all of them, and a fail none. */
export function shareOf({ passed, points, maxPoints }: StudentMark): number {
  return passed === undefined ? points / maxPoints : Number(passed);
}

export function withoutThousands(cell: string): string {
  return cell.replace(GROUPED, (whole) => whole.replace(/\D/g, ''));
}

export function numberIn(cell: string): number | undefined {
  return parseDecimal(withoutThousands(cell));
}

/** Both platforms read a decimal point in any language, so a comma is written only where the maximum has one. */
export function decimalLike(maximumCell: string, value: number, decimals: number): string {
  const rounded = Math.round(10 ** decimals * value) / 10 ** decimals;
  return String(rounded).replace('.', withoutThousands(maximumCell).includes(',') ? ',' : '.');
}
