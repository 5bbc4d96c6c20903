import type { StudentRow } from '../../../../contract/marking';

/** Those whom the grader told the same on all of these requirements, and on whom nobody has decided. */
export function alikeOn(
  columns: readonly number[],
  student: StudentRow,
  students: readonly StudentRow[],
): StudentRow[] {
  const isAlike = ({ cells }: StudentRow, column: number): boolean => {
    const { cause, decided } = cells[column] ?? {};
    return cause !== undefined && !decided && cause === student.cells[column]?.cause;
  };
  return othersThan(student, students).filter((other) => columns.every((column) => isAlike(other, column)));
}

/** Those who need a look for the very same reasons. */
export function alikeInReasons(student: StudentRow, students: readonly StudentRow[]): StudentRow[] {
  const causesOf = ({ reasons }: StudentRow): string => JSON.stringify(reasons.map(({ cause }) => cause).sort());
  const causes = causesOf(student);
  return student.needsLook ? othersThan(student, students).filter((other) => causesOf(other) === causes) : [];
}

/** One who shares a partner's work gets that partner's decisions anyway. */
function othersThan(student: StudentRow, students: readonly StudentRow[]): StudentRow[] {
  return students.filter(({ id, partner }) => id !== student.id && partner === undefined);
}
