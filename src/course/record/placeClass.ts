import { cellOf, idKey } from '../csvTable';
import type { Submission } from '../downloads/submission';
import { placeStudents, type Placed } from '../gradebook/placeStudents';
import type { Gradebook } from '../gradebook/readGradebook';
import type { SheetStudent } from '../gradebook/sheet';
import { differs, isBlank, shareIn } from '../gradebook/sheetMarks';
import type { Platform } from '../markedClass';
import type { SheetMark, StudentRecord, StudentState } from './studentRecord';

export type Member = Pick<StudentRecord, 'id' | 'state'>;

/** What the sheet says of one student. Without a placement, it does not have them. */
export type Placing = Pick<StudentState, 'identity' | 'placement' | 'sheetMarks'>;

export interface GivenSheet {
  readonly gradebook: Gradebook;
  readonly hash: string;
  /** The assignment's. */
  readonly version: number;
}

export function submissionOf({ state }: Member): Submission {
  return { ...state.identity, entries: [] };
}

/** The rows of those who have work or a decision, or were added by hand. */
export function placeMembers(
  members: readonly Member[],
  platform: Platform,
  gradebook: Gradebook,
): Map<string, Placed> {
  const claiming = members.filter(({ state }) => state.isActive || state.isAdded);
  return placeStudents(claiming.map(submissionOf), platform, gradebook);
}

/** Every member's rows, by id, and a new member for each row that is nobody's. */
export function placeClass(
  members: readonly Member[],
  placed: ReadonlyMap<string, Placed>,
  sheet: GivenSheet,
): Map<string, Placing> {
  const { gradebook } = sheet;
  const placings = new Map<string, Placing>();
  const place = (id: string, state: StudentState, { student, rows, obstacle }: Omit<Placed, 'candidates'>): void => {
    const marks = rows.flatMap((row) => sheetMarkIn(row, state, sheet).map((mark) => [row.id, mark] as const));
    placings.set(id, {
      identity: state.identity,
      placement: { student, obstacle, rows: rows.map(({ id, isDraft, kept }) => ({ id, isDraft, kept })) },
      sheetMarks: Object.fromEntries(marks),
    });
  };

  const idleByRow = new Map<string, Member>();
  for (const member of members) {
    const { rowId, feedbackTo } = member.state.identity;
    const placement = placed.get(member.id);
    if (placement) place(member.id, member.state, placement);
    else if (rowId !== undefined || (feedbackTo && !gradebook.hasGroups))
      idleByRow.set(idKey(rowId ?? member.id), member);
  }

  const taken = new Set(members.map(({ id }) => id));
  const claimed = new Set([...placed.values()].flatMap(({ candidates }) => candidates));
  for (const row of gradebook.students.filter((each) => !claimed.has(each))) {
    const idle = idleByRow.get(idKey(row.id));
    // Groups are numbered in a series of their own, so one may yet hand in under this row's id.
    const id = idle?.id ?? (gradebook.hasGroups || taken.has(row.id) ? `row-${row.id}` : row.id);
    const student = { id, name: row.name, late: false };
    place(id, idle?.state ?? { identity: { student, rowId: row.id } }, { student, rows: [row] });
  }
  return placings;
}

/** Whose mark it is, is settled when a sheet is first given. What we write later says nothing of that sheet. */
function sheetMarkIn(row: SheetStudent, state: StudentState, { gradebook, hash, version }: GivenSheet): SheetMark[] {
  const cell = cellOf(row, gradebook.column);
  if (isBlank(cell)) return [];
  const seen = state.sheetMarks?.[row.id];
  if (seen?.cell === cell && seen.sheet === hash) return [seen];
  const written = state.written?.[row.id];
  const isOurs = written !== undefined && !differs(cell, written, gradebook.maximum);
  // Writing the same mark over another's does not make it ours.
  const foreignSince = (seen?.cell === cell ? seen.foreignSince : undefined) ?? (isOurs ? undefined : version);
  return [{ cell, share: shareIn(cell, gradebook.maximum), sheet: hash, foreignSince }];
}
