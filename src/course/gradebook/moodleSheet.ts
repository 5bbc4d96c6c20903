import { groupBy } from '../../support/groupBy';
import { isSameWord, plain, plainWords } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { cellOf, columnOf, idKey, type CsvTable } from '../csvTable';
import type { StudentMark } from '../markedClass';
import type { PassFail } from '../rubric/rubric';
import { decimalLike, maximumIn, shareOf, type Placement, type Sheet, type SheetStudent } from './sheet';

/** The headers are in the language of whoever downloads the worksheet. */
const GRADE = ['Grade', 'Betyg', 'Ocena'];
const IDENTIFIER = ['Identifier', 'Identifierare', 'Identyfikator'];
const NAME = ['Full name', 'Fullständigt namn', 'Imię i nazwisko'];
const STATUS = ['Status', 'Stan'];
const MAXIMUM = ['Maximum Grade', 'Maxbetyg', 'Maksymalna ocena', 'Scale', 'Skala'];
const PARTICIPANT = /^(?<word>\p{L}\D{0,40}?)\s*(?<id>\d+)$/u;
const LATE = /\d.*\b(late|för sent|po terminie)\b/i;

/** In another language, `assignment` names the column of the grade. */
export function isMoodleHeader(header: readonly string[], assignment?: string): boolean {
  return header.filter(Boolean).length > 2 && gradeColumn(header, assignment) > 0;
}

function gradeColumn(header: readonly string[], assignment?: string): number {
  const known = columnOf(header, ...GRADE);
  return known < 0 && assignment ? columnOf(header, assignment) : known;
}

export function moodleSheet(table: CsvTable, assignment?: string): Sheet {
  const { file, header, rows } = table;
  const column = gradeColumn(header, assignment);
  const idColumn = Math.max(0, columnOf(header, ...IDENTIFIER));
  const nameColumn = nameColumnOf(header, idColumn);
  const maximumColumn = columnOf(header, ...MAXIMUM) < 0 ? column + 1 : columnOf(header, ...MAXIMUM);
  const statusColumn = columnOf(header, ...STATUS);
  const students = rows.flatMap((row): SheetStudent[] => {
    const id = PARTICIPANT.exec(cellOf(row, idColumn))?.groups?.id;
    if (id === undefined) return [];
    // Which of these is the address, the group or the status depends on the site and the language.
    const aliases = header.flatMap((_, index) =>
      [idColumn, nameColumn, column, maximumColumn].includes(index) ? [] : cellOf(row, index),
    );
    const statuses = statusColumn < 0 ? row.cells.slice(0, column) : [cellOf(row, statusColumn)];
    const late = statuses.some((cell) => LATE.test(cell));
    return [{ ...row, id, name: cellOf(row, nameColumn), aliases, late }];
  });
  const [first] = students;
  if (!first)
    throw new UserError(
      `${file} has no row with an identifier such as "Participant 71". Download the assignment's grading worksheet.`,
    );

  const byId = groupBy(students, ({ id }) => idKey(id));
  const members = students.flatMap((student) => student.aliases.map((cell) => ({ cell, student })));
  const byGroup = groupBy(members, ({ cell }) => plain(cell));
  return {
    platform: 'Moodle',
    table,
    column,
    title: columnOf(header, ...GRADE) < 0 ? undefined : assignment,
    students,
    place({ id, name }) {
      // A group's id can equal some student's, so an id counts only together with the name.
      const words = plainWords(name);
      const own = byId.get(idKey(id))?.filter((row) => {
        const participant = PARTICIPANT.exec(cellOf(row, idColumn))?.groups?.word ?? '';
        return plainWords(`${participant} ${row.name}`).some((word) => words.includes(word));
      });
      const group = byGroup.get(plain(name));
      const isOwn = own?.some((row) => plain(row.name) === plain(name));
      return group && !isOwn ? groupCalled(name, group) : { rows: own ?? [] };
    },
    cellWriter: (passFail) => writerFor(cellOf(first, maximumColumn), passFail, file),
  };
}

/** A file's name loses some punctuation, but "Grupp 1.1" is not "Grupp 11", nor "Grupp Å" "Grupp A". */
function groupCalled(name: string, alike: readonly { cell: string; student: SheetStudent }[]): Placement {
  const spellings = groupBy(alike, ({ cell }) => cell.normalize());
  const members = spellings.get(name) ?? alike;
  const rows = [...new Set(members.map(({ student }) => student))];
  if (spellings.has(name) || spellings.size === 1) return { rows, group: name };
  return { rows, obstacle: `This could be the group ${[...spellings.keys()].join(' or ')}.` };
}

function nameColumnOf(header: readonly string[], idColumn: number): number {
  const known = columnOf(header, ...NAME);
  if (known >= 0) return known;
  // With blind marking there are no names, and the status follows the identifier.
  return columnOf(header, ...STATUS) === idColumn + 1 ? idColumn : idColumn + 1;
}

/** Beside the grade stands its maximum or, a label a line, its scale. */
function writerFor(range: string, passFail: PassFail | undefined, file: string): (mark: StudentMark) => string {
  const maximum = maximumIn(range);
  if (maximum) {
    // Moodle skips a grade above the maximum.
    return (mark) => decimalLike(range, Math.min(1, shareOf(mark)) * maximum);
  }
  const scale = range.split('\n').map((label) => label.trim());
  if (scale.length < 2) {
    if (passFail) return ({ text }) => text;
    throw new UserError(`${file} has no maximum grade to scale the marks to, but ${shown(range)}.`);
  }
  const [pass, fail] = [passFail?.pass, passFail?.fail].map((word) =>
    scale.find((label) => word && isSameWord(label, word)),
  );
  if (pass && fail) return ({ passed }) => (passed ? pass : fail);
  throw new UserError(
    `${file} is graded on the scale ${scale.join(', ')}. Give a rubric with "marks: pass/fail" and two of those words for "pass" and "fail".`,
  );
}
