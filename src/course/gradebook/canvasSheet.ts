import { groupBy } from '../../support/groupBy';
import { plain, plainWords } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { chooseAssignment, TITLE_AND_ID } from '../chooseAssignment';
import { cellOf, columnOf, idKey, type CsvTable, type Row } from '../csvTable';
import type { Submission } from '../downloads/submission';
import {
  decimalLike,
  hasSteps,
  numberIn,
  shareOf,
  withoutThousands,
  type Placement,
  type Sheet,
  type SheetStudent,
} from './sheet';

const NAME = ['Student', 'LastName', 'FirstName'];
const ALIASES = ['SIS User ID', 'SIS Login ID', 'Integration ID'];
const STUDENT_COLUMNS = [...NAME, 'ID', ...ALIASES, 'Root Account', 'Section'].map(plain);
/** Canvas's import takes any column with such words in its heading for a total, and skips it. */
const TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/g;
/** Canvas's words for a student who is excused, or was never given the assignment. */
const EXEMPT = /^(EX|N\/A)$/i;
const GROUPS =
  "Some hand-ins seem to be groups'. The files name one member, from whom Canvas passes the mark on. The others are listed as having no hand-in.";

export function isCanvasHeader(header: readonly string[]): boolean {
  return columnOf(header, 'Student', 'LastName') >= 0 && columnOf(header, 'ID') >= 0;
}

export function canvasSheet(table: CsvTable, assignment?: string): Sheet {
  const { file, header, rows } = table;
  const maximums = rows.find(({ cells }) => cells.some((cell) => plain(cell) === 'pointspossible'));
  const maximumOf = (column: number): string => (maximums ? cellOf(maximums, column) : '');
  const headings = header.map((cell) => cell.trim());
  // A total such as "Current Score (2026)" has "(read only)" for a maximum, and "Override Score (2026)" has none.
  const isTotal = (heading: string, index: number): boolean =>
    maximumOf(index).startsWith('(') || (heading.search(TOTAL) >= 0 && maximumOf(index) === '');
  const choices = headings.filter((heading, index) => TITLE_AND_ID.test(heading) && !isTotal(heading, index));
  if (choices.length === 0) throw new UserError(`${file} has no assignment's column, such as "Lab 1 (4711)".`);
  const heading = chooseAssignment(choices, assignment, file);
  const column = headings.indexOf(heading);
  const maximum = numberIn(maximumOf(column));
  const importedAs = heading.replace(TOTAL, (words) => words.replace(' ', '_'));
  const students = studentsIn(table, column);
  const byId = groupBy(students, ({ id }) => idKey(id));

  return {
    platform: 'Canvas',
    table,
    column,
    title: TITLE_AND_ID.exec(heading)?.groups?.title,
    maximum,
    students,
    placer: () => (submission) => placementOf(submission, byId),
    cellWriter(scale) {
      // Canvas looks a value up among the names of the grading scheme before it reads it as points.
      if (hasSteps(scale)) return ({ text }) => text;
      if (!maximum) {
        // Canvas reads these words only where there are no points. Elsewhere it takes "complete" for 0.
        if (scale) return ({ passed }) => (passed ? 'complete' : 'incomplete');
        throw new UserError(
          `${file} gives "${heading}" no Points Possible to scale the marks to, but ${shown(maximumOf(column))}. If it is a pass/fail assignment, give a rubric with "marks: pass/fail".`,
        );
      }
      // A bare 5 is the top grade to a grading scheme of U, 3, 4, 5, and the sheet does not tell if there is one.
      return (mark) => `${decimalLike(maximumOf(column), 100 * shareOf(mark), 4)}%`;
    },
    // Canvas takes every cell for a change: an old one undoes a newer mark, and a blank one clears a whole group's.
    toImport(fillings) {
      const kept = header.flatMap((cell, index) => (STUDENT_COLUMNS.includes(plain(cell)) ? index : []));
      const row = (cells: readonly string[], last: string): string[] => [...kept.map((at) => cells[at] ?? ''), last];
      return [
        row(header, importedAs),
        ...(maximums ? [row(maximums.cells, withoutThousands(maximumOf(column)))] : []),
        ...students.flatMap(({ cells, line }) => {
          const filling = fillings.get(line);
          return filling ? [row(cells, filling.cell)] : [];
        }),
      ];
    },
    cautions: (scale) =>
      [
        // The sheet does not tell the kind of assignment.
        maximum === 1 &&
          !scale &&
          `"${heading}" is worth 1 point. If it is a complete/incomplete assignment, Canvas passes every mark above 0: give a rubric with "marks: pass/fail".`,
        hasSteps(scale) &&
          `"${heading}" must show its grade by a grading scheme with the names ${scale.map(({ label }) => label).join(', ')}. Otherwise Canvas takes a number for points, and cannot read a word. Check the preview.`,
        importedAs !== heading &&
          `Canvas ignores a column called "${heading}", as if it were a total. It is "${importedAs}" in the filled gradebook, which Canvas knows by its id. Check that the preview shows it.`,
      ].filter((caution) => caution !== false),
  };
}

function studentsIn({ header, rows }: CsvTable, column: number): SheetStudent[] {
  const reader = (...names: string[]): ((row: Row) => string[]) => {
    const columns = names.map((name) => columnOf(header, name));
    return (row) => columns.map((each) => cellOf(row, each)).filter(Boolean);
  };
  const idOf = reader('ID');
  const nameOf = reader(...NAME);
  const aliasesOf = reader(...ALIASES);
  return rows.flatMap((row) => {
    const before = cellOf(row, column);
    const kept = EXEMPT.test(before) ? `The gradebook says ${before}, which was kept.` : undefined;
    return idOf(row)
      .filter((id) => /\d/.test(id))
      .map((id) => ({ ...row, id, name: nameOf(row).join(', '), aliases: aliasesOf(row), late: false, kept }));
  });
}

/** A group's files have the group's name and one member's id. The sheet does not say who the others are. */
function placementOf(
  { student: { id, name }, possibleIds }: Submission,
  byId: ReadonlyMap<string, readonly SheetStudent[]>,
): Placement {
  const rows = (possibleIds ?? [id]).flatMap((each) => byId.get(idKey(each)) ?? []);
  const [row] = rows;
  if (row && possibleIds) {
    const users = possibleIds.map((each) => `${byId.get(each)?.[0]?.name ?? 'someone not in the gradebook'} (${each})`);
    return { rows, obstacle: `The files' names fit both ${users.join(' and ')}. Enter this mark in Canvas yourself.` };
  }
  if (!row || plainWords(row.name).some((word) => plain(name).includes(word))) return { rows };
  return { rows, group: name, remark: GROUPS };
}
