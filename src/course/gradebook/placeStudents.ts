import { groupBy } from '../../support/groupBy';
import type { Submission } from '../downloads/submission';
import type { Platform, Student } from '../markedClass';
import { lookUp, rosterOf, unlessAnothersNumber } from './roster';
import type { Placement, Sheet, SheetStudent } from './sheet';

export interface Placed extends Placement {
  /** With what the sheet knows better: the name as it is spelt, the group, lateness. */
  readonly student: Student;
  /** The rows that it may be for, whose students are therefore no non-submitters. */
  readonly candidates: readonly SheetStudent[];
}

/** Each hand-in's rows, by the student's id. Where there is any doubt whose it is, it gets none. */
export function placeStudents(
  submissions: readonly Submission[],
  platform: Platform,
  sheet: Sheet,
): Map<string, Placed> {
  const roster = rosterOf(sheet.students);
  const place = sheet.placer(submissions.filter(({ feedbackTo }) => feedbackTo));
  const placements = submissions.map((submission) => {
    const { student, feedbackTo, rowId } = submission;
    if (rowId !== undefined) return { student, rows: roster.withId(rowId) };
    // A name alone is no proof against a platform's id, but a folder added by hand has nothing else.
    if (!feedbackTo) return { student, ...lookUp(submission, roster) };
    const own = platform === sheet.platform ? place(submission) : { rows: [] };
    return { student, ...unlessAnothersNumber(own, submission, roster) };
  });
  const claims = groupBy(
    placements.flatMap(({ rows }) => rows),
    ({ line }) => String(line),
  );
  const decidedRows = new Set(submissions.map(({ rowId }) => rowId));
  return new Map(
    placements.map((placement): [string, Placed] => {
      const { student, rows } = placement;
      const obstacle =
        placement.obstacle ?? obstacleTo(placement, (row) => claims.get(String(row.line))?.length ?? 0, decidedRows);
      if (obstacle) return [student.id, { student, rows: [], candidates: rows, obstacle }];
      return [student.id, { ...placement, student: asInSheet(student, placement), candidates: rows }];
    }),
  );
}

function obstacleTo(
  { rows, group }: Placement,
  claimsOn: (row: SheetStudent) => number,
  decidedRows: ReadonlySet<string | undefined>,
): string | undefined {
  if (rows.length === 0) return 'The gradebook has no row for this hand-in.';
  if (rows.length > 1 && !group) return `The gradebook has ${rows.length} rows that this hand-in could be for.`;
  const shared = rows.find((row) => claimsOn(row) > 1);
  if (shared && decidedRows.has(shared.id))
    return `${shared.name} was decided on, or given work, before a hand-in for the same row came. Undo or erase that, and the hand-in's mark is written.`;
  return shared && `Another hand-in fits the gradebook's row of ${shared.name} too.`;
}

function asInSheet(student: Student, { rows, group = student.group }: Placement): Student {
  const name = (rows.length === 1 && rows[0]?.name) || student.name;
  const members = rows.length > 1 ? rows.map((row) => row.name) : undefined;
  return { ...student, name, group, members, late: student.late || rows.some((row) => row.late) };
}
