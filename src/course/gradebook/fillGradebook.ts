import { groupBy } from '../../support/groupBy';
import { isSameWord } from '../../support/spelling';
import { cellOf } from '../csvTable';
import { shortSummary } from '../handBack/feedbackText';
import type { LookReason, MarkedStudent } from '../markedClass';
import type { Scale } from '../rubric/rubric';
import type { Placed } from './placeStudents';
import type { Gradebook } from './readGradebook';
import { numberIn, type Filling } from './sheet';

/** The platforms export hundredths. */
const ROUNDING = 0.006;

export interface FilledGradebook {
  readonly platform: Gradebook['platform'];
  readonly csv: string;
  readonly filledRows: number;
  /** The students again, with the reasons why their marks are not in it. */
  readonly students: readonly MarkedStudent[];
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
  const students = marked.map((student) => {
    const { rows = [], obstacle, remark } = placements.get(student.id) ?? {};
    const reasons: LookReason[] = obstacle ? [{ kind: 'noGradebookRow', message: obstacle }] : [];
    if (remark) warnings.add(remark);
    for (const row of student.mark.status === 'marked' ? rows : []) {
      if (row.kept) {
        reasons.push({ kind: 'gradebookKept', message: row.kept });
        continue;
      }
      const before = cellOf(row, gradebook.column);
      const cell = write(student.mark);
      fillings.set(row.line, { cell, summary: shortSummary(student) });
      if (differs(before, cell, gradebook.maximum)) {
        warnings.add(`${row.name} had ${before} in the gradebook, and now has ${cell}.`);
      }
    }
    return { ...student, needsLook: [...student.needsLook, ...reasons] };
  });
  const claimed = new Set([...placements.values()].flatMap(({ candidates }) => candidates));
  if (claimed.size === 0) {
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
    students,
    nonSubmitters,
    warnings: [...warnings],
  };
}

function differs(before: string, cell: string, maximum = 0): boolean {
  if (before === '' || before === '-' || isSameWord(before, cell)) return false;
  const [old, now] = [before, cell].map((each) =>
    each.endsWith('%') ? ((numberIn(each.slice(0, -1)) ?? 0) * maximum) / 100 : numberIn(each),
  );
  // Canvas exports "complete" as 0 where there are no points, and so tells nothing.
  if (old !== undefined && cell.endsWith('complete')) return false;
  return old === undefined || now === undefined || Math.abs(old - now) > ROUNDING;
}
