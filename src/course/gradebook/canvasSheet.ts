import { groupBy } from '../../support/groupBy';
import { plain, plainWords } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { chooseAssignment, TITLE_AND_ID } from '../chooseAssignment';
import { cellOf, columnOf, idKey, type CsvTable, type Row } from '../csvTable';
import { decimalLike, maximumIn, shareOf, type Placement, type Sheet, type SheetStudent } from './sheet';

export function isCanvasHeader(header: readonly string[]): boolean {
  return columnOf(header, 'Student', 'LastName') >= 0 && columnOf(header, 'ID') >= 0;
}

export function canvasSheet(table: CsvTable, assignment?: string): Sheet {
  const { file, header, rows } = table;
  const maximums = rows.find(({ cells }) => cells.some((cell) => plain(cell) === 'pointspossible'));
  const maximumOf = (column: number): string => (maximums ? cellOf(maximums, column) : '');
  const headings = header.map((cell) => cell.trim());
  // A total such as "Current Score (2026)" has "(read only)" for a maximum.
  const choices = headings.filter((heading, index) => TITLE_AND_ID.test(heading) && !maximumOf(index).startsWith('('));
  if (choices.length === 0) throw new UserError(`${file} has no assignment's column, such as "Lab 1 (4711)".`);
  const heading = chooseAssignment(choices, assignment, file);
  const column = headings.indexOf(heading);
  const maximum = maximumIn(maximumOf(column));
  const students = studentsIn(table);
  const byId = groupBy(students, ({ id }) => idKey(id));

  return {
    platform: 'Canvas',
    table,
    column,
    title: TITLE_AND_ID.exec(heading)?.groups?.title,
    students,
    place: ({ id, name }) => placementOf(name, byId.get(idKey(id)) ?? []),
    cellWriter(passFail) {
      if (!maximum) {
        // Canvas reads these words only where there are no points. Elsewhere it takes "complete" for 0.
        if (passFail) return ({ passed }) => (passed ? 'complete' : 'incomplete');
        throw new UserError(
          `${file} gives "${heading}" no Points Possible to scale the marks to, but ${shown(maximumOf(column))}. If it is a pass/fail assignment, give a rubric with "marks: pass/fail".`,
        );
      }
      return (mark) => decimalLike(maximumOf(column), shareOf(mark) * maximum);
    },
    // The sheet does not tell the kind of assignment.
    cautionOnPoints:
      maximum === 1
        ? `"${heading}" is worth 1 point. If it is a complete/incomplete assignment, Canvas passes every mark above 0: give a rubric with "marks: pass/fail".`
        : undefined,
  };
}

function studentsIn({ header, rows }: CsvTable): SheetStudent[] {
  const reader = (...names: string[]): ((row: Row) => string[]) => {
    const columns = names.map((name) => columnOf(header, name));
    return (row) => columns.map((column) => cellOf(row, column)).filter(Boolean);
  };
  const idOf = reader('ID');
  const nameOf = reader('Student', 'LastName', 'FirstName');
  const aliasesOf = reader('SIS User ID', 'SIS Login ID', 'Integration ID');
  return rows.flatMap((row) =>
    idOf(row)
      .filter((id) => /\d/.test(id))
      .map((id) => ({ ...row, id, name: nameOf(row).join(', '), aliases: aliasesOf(row), late: false })),
  );
}

/** A group's files have the group's name and one member's id. The sheet does not say who the others are. */
function placementOf(nameInFile: string, rows: readonly SheetStudent[]): Placement {
  const [row] = rows;
  if (!row || plainWords(row.name).some((word) => plain(nameInFile).includes(word))) return { rows };
  const remark = `${nameInFile} seems to be a group. Its mark is in the row of ${row.name} only, as the files do not name the other members.`;
  return { rows, group: nameInFile, remark };
}
