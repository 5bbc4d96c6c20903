import { isSameLabel, parseDecimal, plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { cellOf, columnOf, type CsvTable } from '../csvTable';
import { ANY_SUMMARY } from '../handBack/earlierSummary';
import type { StudentMark } from '../markedClass';
import type { Scale } from '../rubric/rubric';
import { groupPlacer, participantPlacer, type Participant } from './moodleRows';
import { decimalLike, hasSteps, numberIn, shareOf, type Sheet } from './sheet';

/** The headers are in the language of whoever downloads the worksheet. */
const GRADE = ['Grade', 'Betyg', 'Ocena'];
const IDENTIFIER = ['Identifier', 'Identifierare', 'Identyfikator'];
const NAME = ['Full name', 'Fullständigt namn', 'Imię i nazwisko'];
const STATUS = ['Status', 'Stan'];
const MAXIMUM = ['Maximum Grade', 'Maxbetyg', 'Maksymalna ocena', 'Scale', 'Skala'];
const GROUP = ['Group', 'Grupp', 'Grupa', 'Gruppe', 'Groupe', 'Grupo', 'Gruppo', 'Groep', 'Ryhmä', 'Skupina'];
/** These vary with the site and the translation, and are matched without case, accents or spaces. */
const ALIAS =
  /mail|epost|username|anvandarnamn|uzytkownika|login|^(id|student|person)(num|id)|^numer(id|indeksu|albumu)/;
const CHANGEABLE = /canbechanged|kanandras|^ocen.*zmien/;
const COMMENTS = /^(?=.*[ck]om+ent)(?=.*(feedback|aterkoppling|zwrotn))/;

const PARTICIPANT = /^(?<word>\p{L}\D{0,40}?)\s*(?<id>\d+)$/u;
const LATE = /\d.*\b(late|sent|po terminie)\b/i;
const DRAFT = /^(draft|utkast|wersja robocza|szkic)/i;
const NO = /^(no|nej|nie)$/i;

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
  const students = participantsIn(table);
  const [first] = students;
  if (!first)
    throw new UserError(
      `${file} has no row with an identifier such as "Participant 71". Download the assignment's grading worksheet.`,
    );
  const range = cellOf(first, columnOf(header, ...MAXIMUM) < 0 ? column + 1 : columnOf(header, ...MAXIMUM));
  const groupColumn = columnOf(header, ...GROUP);
  const [commentsColumn] = columnsLike(header, COMMENTS);

  return {
    platform: 'Moodle',
    table,
    column,
    title: columnOf(header, ...GRADE) < 0 ? undefined : assignment,
    maximum: numberIn(range),
    students,
    hasGroups: groupColumn >= 0,
    // Only the worksheet of a group assignment has the column, and then every folder is a group's.
    placer: (download) =>
      groupColumn < 0 ? participantPlacer(students, download) : groupPlacer(students, groupColumn),
    cellWriter: (scale) => writerFor(range, scale, file),
    toImport: (fillings) => [
      header,
      ...rows.map(({ cells, line }) => {
        const filling = fillings.get(line);
        return header.map((_, index) => {
          const before = cells[index] ?? '';
          if (filling && index === commentsColumn) return withSummary(before, filling.summary);
          return filling && index === column ? filling.cell : before;
        });
      }),
    ],
  };
}

function participantsIn({ header, rows }: CsvTable): Participant[] {
  const idColumn = Math.max(0, columnOf(header, ...IDENTIFIER));
  const nameColumn = nameColumnOf(header, idColumn);
  const statusColumn = columnOf(header, ...STATUS);
  const groupColumn = columnOf(header, ...GROUP);
  const aliasColumns = columnsLike(header, ALIAS);
  const [changeableColumn = -1] = columnsLike(header, CHANGEABLE);
  return rows.flatMap((row) => {
    const { id, word = '' } = PARTICIPANT.exec(cellOf(row, idColumn))?.groups ?? {};
    if (id === undefined) return [];
    const name = cellOf(row, nameColumn);
    const status = cellOf(row, statusColumn);
    const isLocked = NO.test(cellOf(row, changeableColumn));
    return {
      ...row,
      id,
      name,
      blindName: word,
      aliases: aliasColumns.map((each) => cellOf(row, each)).filter(Boolean),
      group: cellOf(row, groupColumn) || undefined,
      late: LATE.test(status),
      isDraft: DRAFT.test(status),
      kept: isLocked ? `The grade of ${name} is locked or overridden in Moodle, which would skip it.` : undefined,
    };
  });
}

function columnsLike(header: readonly string[], pattern: RegExp): number[] {
  return header.flatMap((cell, index) => (pattern.test(plain(cell)) ? index : []));
}

/** The teacher's own words stay, and a summary from an earlier upload is renewed. Moodle shows the cell as HTML. */
function withSummary(before: string, summary: string): string {
  const html = summary.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return before.trim() === '' ? html : before.replace(ANY_SUMMARY, () => html);
}

function nameColumnOf(header: readonly string[], idColumn: number): number {
  const known = columnOf(header, ...NAME);
  if (known >= 0) return known;
  // With blind marking there are no names, and the status follows the identifier.
  return columnOf(header, ...STATUS) === idColumn + 1 ? idColumn : idColumn + 1;
}

/** Beside the grade stands its maximum or its scale, with line breaks or several spaces between the labels. */
function writerFor(range: string, scale: Scale | undefined, file: string): (mark: StudentMark) => string {
  const maximum = numberIn(range);
  const steps = scale?.map(({ label }) => label) ?? [];
  if (maximum && hasSteps(scale)) {
    const numbers = steps.map((step) => parseDecimal(step) ?? NaN);
    if (Math.max(...numbers) === maximum) return ({ text }) => decimalLike(range, parseDecimal(text) ?? 0, 2);
    throw new UserError(
      `${file} takes points up to ${maximum}, but the rubric's marks are ${steps.join(', ')}. Give the assignment that scale in Moodle, or give a rubric with "marks: points".`,
    );
  }
  // Moodle skips a grade above the maximum.
  if (maximum) return (mark) => decimalLike(range, Math.min(1, shareOf(mark)) * maximum, 2);
  const labels = range.split(/\s{2,}|\n/);
  if (labels.length < 2) {
    if (scale) return ({ text }) => text;
    throw new UserError(`${file} has no maximum grade to scale the marks to, but ${shown(range)}.`);
  }
  const labelOf = (step: string): string | undefined => labels.find((label) => isSameLabel(label, step));
  if (scale && steps.every(labelOf)) return ({ text }) => labelOf(text) ?? text;
  throw new UserError(
    `${file} is graded on the scale ${labels.join(', ')}. Give a rubric with "marks: pass/fail" and two of those words for "pass" and "fail", or with those words as the steps of "marks".`,
  );
}
