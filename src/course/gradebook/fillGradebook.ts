import { groupBy } from '../../support/groupBy';
import { cellOf } from '../csvTable';
import { shortSummary } from '../handBack/feedbackText';
import type { MarkedStudent } from '../markedClass';
import type { Scale } from '../rubric/rubric';
import type { Placed } from './placeStudents';
import type { Gradebook } from './readGradebook';
import type { Filling } from './sheet';
import { differs } from './sheetMarks';

export interface FilledGradebook {
  readonly platform: Gradebook['platform'];
  readonly csv: string;
  readonly filledRows: number;
  /** By student, and then by the row's id. */
  readonly cells: ReadonlyMap<string, Readonly<Record<string, string>>>;
  readonly nonSubmitters: readonly string[];
  readonly warnings: readonly string[];
}

/** Only a decided mark is written. */
export function fillGradebook(
  gradebook: Gradebook,
  marked: readonly MarkedStudent[],
  placements: ReadonlyMap<string, Placed>,
  scale: Scale | undefined,
): FilledGradebook {
  const write = gradebook.cellWriter(scale);
  const fillings = new Map<number, Filling>();
  const warnings = new Set(gradebook.cautions?.(scale));
  for (const { remark } of placements.values()) if (remark) warnings.add(remark);
  const cells = new Map<string, Record<string, string>>();
  for (const student of marked.filter(({ mark }) => mark.status === 'marked')) {
    for (const row of placements.get(student.id)?.rows.filter(({ kept }) => !kept) ?? []) {
      const before = cellOf(row, gradebook.column);
      const cell = write(student.mark);
      fillings.set(row.line, { cell, summary: shortSummary(student) });
      cells.set(student.id, { ...cells.get(student.id), [row.id]: cell });
      if (differs(before, cell, gradebook.maximum)) {
        warnings.add(`${row.name} had ${before} in the gradebook, and now has ${cell}.`);
      }
    }
  }
  const claimed = new Set([...placements.values()].flatMap(({ candidates }) => candidates));
  if (claimed.size === 0 && placements.size > 0) {
    warnings.add(
      `No hand-in has a row in ${gradebook.table.file}. Is it this assignment's sheet, and is the download as it came?`,
    );
  }
  const namesakes = groupBy(gradebook.students, ({ name }) => name);
  const nonSubmitters = gradebook.students
    .filter((row) => !claimed.has(row))
    .map(({ id, name }) => (namesakes.get(name)?.length === 1 ? name : `${name} (${id})`));
  return {
    platform: gradebook.platform,
    csv: gradebook.filledWith(fillings),
    filledRows: fillings.size,
    cells,
    nonSubmitters,
    warnings: [...warnings],
  };
}
