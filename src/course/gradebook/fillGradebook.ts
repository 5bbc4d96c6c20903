import { groupBy } from '../../support/groupBy';
import { isSameWord, parseDecimal } from '../../support/spelling';
import { cellOf } from '../csvTable';
import type { LookReason, MarkedStudent } from '../markedClass';
import type { PassFail } from '../rubric/rubric';
import type { Placed } from './placeStudents';
import type { Gradebook } from './readGradebook';

/** Canvas's words for a student who is excused, or was never given the assignment. */
const EXEMPT = /^(EX|N\/A)$/i;

export interface FilledGradebook {
  readonly csv: string;
  readonly filledRows: number;
  /** The students again, with the reasons why their marks are not in it. */
  readonly students: readonly MarkedStudent[];
  readonly nonSubmitters: readonly string[];
  readonly warnings: readonly string[];
}

/** Only a decided mark is written. Every other cell stays as it came. */
export function fillGradebook(
  gradebook: Gradebook,
  marked: readonly MarkedStudent[],
  placements: ReadonlyMap<string, Placed>,
  passFail: PassFail | undefined,
): FilledGradebook {
  const write = gradebook.cellWriter(passFail);
  const cells = new Map<number, string>();
  const warnings = !passFail && gradebook.cautionOnPoints ? [gradebook.cautionOnPoints] : [];
  const students = marked.map((student) => {
    const { rows = [], obstacle, remark } = placements.get(student.id) ?? {};
    const reasons: LookReason[] = obstacle ? [{ kind: 'noGradebookRow', message: obstacle }] : [];
    if (remark) warnings.push(remark);
    for (const row of student.mark.status === 'marked' ? rows : []) {
      const before = cellOf(row, gradebook.column);
      const cell = write(student.mark);
      if (EXEMPT.test(before)) {
        reasons.push({ kind: 'gradebookKept', message: `The gradebook says ${before}, which was kept.` });
        continue;
      }
      cells.set(row.line, cell);
      if (differs(before, cell)) warnings.push(`${row.name} had ${before} in the gradebook, and now has ${cell}.`);
    }
    return { ...student, needsLook: [...student.needsLook, ...reasons] };
  });
  const claimed = new Set([...placements.values()].flatMap(({ candidates }) => candidates));
  if (claimed.size === 0) {
    warnings.push(
      `No hand-in has a row in ${gradebook.table.file}. Is it this assignment's sheet, and is the download as it came?`,
    );
  }
  const namesakes = groupBy(gradebook.students, ({ name }) => name);
  const nonSubmitters = gradebook.students
    .filter((row) => !claimed.has(row))
    .map(({ id, name }) => (namesakes.get(name)?.length === 1 ? name : `${name} (${id})`));
  return { csv: gradebook.filledWith(cells), filledRows: cells.size, students, nonSubmitters, warnings };
}

/** Canvas exports "complete" as 0 where there are no points, and so tells nothing. */
function differs(before: string, cell: string): boolean {
  if (before === '' || before === '-' || isSameWord(before, cell)) return false;
  const points = parseDecimal(before);
  return points === undefined || (!cell.endsWith('complete') && points !== parseDecimal(cell));
}
